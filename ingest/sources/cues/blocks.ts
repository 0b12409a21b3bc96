import type { Block, BlockKind } from "@/lib/ledger/evidence";
import { fieldsOf, listOf } from "../fields";
import { contentDigest, openingOf } from "./brief";

export interface Content {
  text: string;
  /** It also holds an image, a document or the like. */
  opaque?: boolean;
}

/** A string, or the list of typed parts in which every source writes richer content. */
export function contentOf(value: unknown): Content {
  if (typeof value === "string") return { text: value, opaque: undefined };
  const content: Content = { text: "", opaque: undefined };
  for (const part of listOf(value)) {
    const text = typeof part === "string" ? part : fieldsOf(part).text;
    if (typeof text === "string") content.text += content.text ? `\n${text}` : text;
    else content.opaque = true;
  }
  return content;
}

/** Every field is named, so that all blocks have one shape and the code that reads them stays fast. */
export function sizedBlock(kind: BlockKind, id: number, characters: number): Block {
  return {
    kind,
    id,
    characters,
    digest: undefined,
    tool: undefined,
    action: undefined,
    path: undefined,
    range: undefined,
    failed: undefined,
    opaque: undefined,
    opening: undefined,
    commits: undefined,
    opensChange: undefined,
    commitIds: undefined,
    change: undefined,
    dispatch: undefined,
    worker: undefined,
  };
}

export function contentBlock(kind: BlockKind, id: number, { text, opaque }: Content): Block {
  const block = sizedBlock(kind, id, text.length);
  block.opaque = opaque;
  return block;
}

/** A block for a plain text, or none if it is empty. */
export function textBlocks(kind: BlockKind, id: number, text: unknown): Block[] {
  return typeof text === "string" && text !== "" ? [sizedBlock(kind, id, text.length)] : [];
}

/** A worker's prompt is its brief, and carries what ties it to its dispatch and its role. */
export function promptBlock(id: number, content: Content, isWorker: boolean): Block {
  const block = contentBlock("prompt", id, content);
  if (isWorker) {
    block.digest = contentDigest(content.text);
    block.opening = openingOf(content.text);
  }
  return block;
}
