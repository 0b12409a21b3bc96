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
  if (typeof value === "string") return { text: value };
  const content: Content = { text: "" };
  for (const part of listOf(value)) {
    const text = typeof part === "string" ? part : fieldsOf(part).text;
    if (typeof text === "string") content.text += content.text ? `\n${text}` : text;
    else content.opaque = true;
  }
  return content;
}

export function contentBlock(kind: BlockKind, id: number, { text, opaque }: Content): Block {
  return { kind, id, characters: text.length, opaque };
}

/** A block for a plain text, or none if it is empty. */
export function textBlocks(kind: BlockKind, id: number, text: unknown): Block[] {
  return typeof text === "string" && text !== "" ? [{ kind, id, characters: text.length }] : [];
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
