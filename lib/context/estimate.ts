import type { Block } from "@/lib/ledger/evidence";

/** The median size of an image. */
const OPAQUE_TOKENS = 800;
const CLAUDE_VERSION =
  /(opus|sonnet|haiku|fable|mythos)[-_ ](\d{1,2})(?!\d)(?:[-.](\d{1,2})(?!\d))?/i;

let latest = { model: "", characters: 3 };

/** Claude's tokenizer became finer with Opus 4.7. */
export function charactersPerToken(model: string): number {
  if (model !== latest.model) {
    const [, , major = 0, minor = 0] = CLAUDE_VERSION.exec(model) ?? [];
    const isFiner = Number(major) * 100 + Number(minor) >= 407;
    latest = { model, characters: isFiner ? 2.3 : 3 };
  }
  return latest.characters;
}

export function estimateOf({ characters, opaque }: Block, model: string): number {
  return Math.round(characters / charactersPerToken(model)) + (opaque ? OPAQUE_TOKENS : 0);
}
