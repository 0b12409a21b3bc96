import type { Block, BlockKind } from "@/lib/ledger/evidence";
import { hiddenNameOf } from "@/lib/ledger/hidden-name";
import type { LoggedThread } from "@/lib/ledger/logged";
import type { Call, Item } from "@/lib/ledger/trace";
import type { Component } from "@/lib/ledger/vocabulary";

const MARKDOWN = /\.(?:mdx?|markdown)$/;
const PLAIN: Record<Exclude<BlockKind, "tool-use" | "tool-result" | "prompt">, Component> = {
  text: "text",
  thinking: "thinking",
  injected: "instructions",
  report: "worker-report",
  summary: "summary",
};

export function itemOf(component: Component, tokens = 0, block?: Block, use?: Block): Item {
  return { component, tool: (use ?? block)?.tool ?? "", tokens, outputTokens: 0, block, use };
}

/** The writes of a file that a later dispatch names. */
function briefFilesOf(calls: readonly Call[]): Set<Block> {
  const briefFiles = new Set<Block>();
  const namedLater = new Set<string>();
  for (const { blocks } of calls.toReversed()) {
    for (const { dispatch } of blocks) {
      if (dispatch?.namedPaths) for (const path of dispatch.namedPaths) namedLater.add(path);
    }
    if (namedLater.size === 0) continue;
    for (const block of blocks) {
      if (block.action !== "write" || !block.path) continue;
      const folders = block.path.split("/");
      const isNamed = folders.some((_, start) => namedLater.has(folders.slice(start).join("/")));
      if (isNamed || namedLater.has(hiddenNameOf(block.path))) briefFiles.add(block);
    }
  }
  return briefFiles;
}

/** Turns one thread's blocks into items, which takes knowing what the whole thread did. */
export class Items {
  private readonly uses = new Map<number, Block>();
  private readonly edited = new Set<string | undefined>();
  private readonly briefFiles: Set<Block>;
  private readonly isWorker: boolean;
  private readonly specWords: readonly string[];

  constructor({ calls, header }: LoggedThread, specWords: readonly string[]) {
    this.specWords = specWords;
    this.isWorker = header.parent !== undefined;
    this.briefFiles = briefFilesOf(calls);
    for (const call of calls) {
      for (const block of call.blocks) {
        if (block.kind !== "tool-use") continue;
        if (!this.uses.has(block.id)) this.uses.set(block.id, block);
        if (block.action === "edit" || block.action === "write") this.edited.add(block.path);
      }
    }
  }

  of(block: Block): Item {
    if (block.kind === "tool-use") {
      // Some gateways reuse ids, so a result answers the latest use.
      this.uses.set(block.id, block);
      return itemOf(this.ofUse(block), 0, block);
    }
    if (block.kind === "prompt") return itemOf(this.isWorker ? "brief" : "user", 0, block);
    const isAnswer = block.kind === "tool-result" || block.kind === "report";
    const use = isAnswer ? this.uses.get(block.id) : undefined;
    const component = block.kind === "tool-result" ? this.ofResult(block, use) : PLAIN[block.kind];
    return itemOf(component, 0, block, use);
  }

  private ofUse(use: Block): Component {
    if (use.action === "dispatch" || this.briefFiles.has(use)) return "brief";
    return use.action === "task-list" ? "task-list" : "tool-args";
  }

  private ofResult(result: Block, use: Block | undefined): Component {
    if (use?.action === "dispatch")
      return result.worker?.launched ? "tool-result" : "worker-report";
    if (use?.action === "task-list") return "task-list";
    if (use?.action !== "read" && use?.action !== "search") return "tool-result";
    if (!use.path) return "search";
    const path = use.path.toLowerCase();
    if (MARKDOWN.test(path) && this.specWords.some((word) => path.includes(word))) return "spec";
    return this.edited.has(use.path) ? "tool-result" : "search";
  }
}
