import { itemCostsOf } from "@/lib/context/item-costs";
import { COMPONENT_TERMS } from "@/lib/format/labels";
import { type Tokens, weigh } from "@/lib/ledger/tokens";
import type { Item, ThreadTrace } from "@/lib/ledger/trace";
import { threadName } from "./names";

/** What is known of an item without its content: `Read src/fees.ts`, `Brief: Review task 2`. */
function itemName({ component, tool, block, use }: Item): string {
  const { path, range, dispatch } = use ?? block ?? {};
  const sent = dispatch?.description ?? dispatch?.agentType;
  if (sent) return `${component === "brief" ? "Brief" : "Report"}: ${sent}`;
  if (!tool) return COMPONENT_TERMS[component].label;
  const name = [tool, path, range && "(in part)"].filter(Boolean).join(" ");
  if (block?.kind === "tool-use") return `${name}: arguments`;
  if (block?.failed) return `${name}: error`;
  return path ? name : `${name}: result`;
}

/** Each item of a thread, with what it cost to write and to carry. */
export function itemRowsOf(thread: ThreadTrace, weights: Tokens) {
  const place = { thread: thread.header.id, threadName: threadName(thread) };
  const isPriced = thread.steps.some(({ call }) => call.rates);
  return itemCostsOf(thread).map(({ item, tokens, usd, firstStep, lastStep }) => ({
    name: itemName(item),
    component: item.component,
    ...place,
    size: item.tokens || item.outputTokens,
    firstCall: firstStep + 1,
    lastCall: lastStep + 1,
    tokens,
    inputEquivalents: weigh(tokens, weights),
    usd: isPriced ? usd : null,
  }));
}

export type ItemRow = ReturnType<typeof itemRowsOf>[number];
