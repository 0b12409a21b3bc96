import type { Term } from "@/lib/format/labels";
import { formatTokens } from "@/lib/format/numbers";
import { LEVER_FORMS } from "./levers";

const LABELS = new Map<string, Term>(
  (
    [
      ["briefs-by-reference", "Briefs by reference"],
      ["compact-at-increments", "Compact at increments"],
      ["scoped-reviews", "Scoped reviews"],
      ["offload-search", "Offload search"],
      ["cache=5m", "Five-minute cache"],
      ["cache=1h", "One-hour cache"],
    ] as const
  ).map(([form, label]) => [form, { label, explanation: `${LEVER_FORMS[form]}.` }]),
);

/** A lever as users read it. A mistyped one stands for itself. */
export function leverTerm(lever: string): Term {
  const rollover = /^rollover=(.+)$/.exec(lever)?.[1];
  if (rollover) {
    const size = /^\d+$/.test(rollover) ? formatTokens(Number(rollover)) : rollover;
    return {
      label: `Roll over at ${size}`,
      explanation: `Any thread compacts when its window passes ${size} tokens.`,
    };
  }
  const [, role, model] = /^model:([^=]+)=(.+)$/.exec(lever) ?? [];
  if (role) {
    return {
      label: `${role.charAt(0).toUpperCase()}${role.slice(1)} on ${model}`,
      explanation: "The same tokens at that model's prices. Its work may differ, so compare first.",
    };
  }
  return LABELS.get(lever.trim().toLowerCase()) ?? { label: lever, explanation: "" };
}
