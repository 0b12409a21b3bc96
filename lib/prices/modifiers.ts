import type { Setup } from "@/lib/ledger/evidence";
import type { Listing } from "./listing";

// What the price library does not know. Models go by their first name in the catalogue.
// Changing a rule here changes stored costs, so raise RULES_REVISION in version.ts with it.

export const US_ONLY_FACTOR = 1.1;
export const CLAUDE_HOUR_WRITE_FACTOR = 2;
export const CLAUDE_PER_THOUSAND_SEARCHES = 10;
export const CLAUDE_LONG_CONTEXT = { above: 200_000, inputFactor: 2, outputFactor: 1.5 };

/** The day on which each model's long-context premium ended. Some listings leave it out. */
const LONG_CONTEXT_ENDS = new Map([
  ["claude-sonnet-4-0", "9999"],
  ["claude-sonnet-4-5", "9999"],
  ["claude-sonnet-4-6", "2026-03-13"],
  ["claude-opus-4-6", "2026-03-13"],
]);

export function hasLongContextPremium(model: string, day: string): boolean {
  return day < (LONG_CONTEXT_ENDS.get(model) ?? "");
}

export interface TierRule {
  factor: number;
  /** Above a long-context threshold: multiply that band, the base prices, or nothing. */
  longContext?: "base-prices" | "not-offered";
}

const FAST_MODE = new Map<string, (TierRule & { from?: string })[]>([
  [
    "claude-opus-4-6",
    [
      { factor: 3 },
      { from: "2026-02-17", factor: 6 },
      { from: "2026-02-21", factor: 6, longContext: "base-prices" },
      { from: "2026-06-30", factor: 1 },
    ],
  ],
  ["claude-opus-4-7", [{ factor: 6 }]],
  ["claude-opus-4-8", [{ factor: 2 }]],
  ["claude-opus-5", [{ factor: 2 }]],
  ["claude-opus-5-5", [{ factor: 2 }]],
  ["claude-fable-5-2", [{ factor: 2 }]],
]);

const OPENAI_TIERS = { priority: 2, flex: 0.5, batch: 0.5 };
const NO_LONG_PRIORITY = /^gpt-5\.[45]/;

export function isClaude(model: string): boolean {
  return model.includes("claude");
}

/** What a tier does to a model's prices on a day. Undefined where that is not published. */
export function tierRule(
  maker: Listing | undefined,
  tier: Setup["tier"],
  day: string,
): TierRule | undefined {
  if (tier === undefined) return { factor: 1 };
  const model = maker?.names[0] ?? "";
  if (isClaude(model)) {
    if (tier === "fast") return FAST_MODE.get(model)?.findLast(({ from = "" }) => from <= day);
    // Anthropic's priority tier is reserved capacity, which has the standard token prices.
    return { factor: tier === "batch" ? 0.5 : 1 };
  }
  const service = tier === "fast" ? "priority" : tier;
  const usual = model.startsWith("gpt-") ? OPENAI_TIERS[service] : undefined;
  const factor = maker?.tiers?.[service] ?? usual;
  if (factor === undefined) return undefined;
  const shortOnly = service === "priority" && NO_LONG_PRIORITY.test(model);
  return shortOnly ? { factor, longContext: "not-offered" } : { factor };
}
