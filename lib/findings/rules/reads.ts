import type { Item, Step } from "@/lib/ledger/trace";
import { chargeItems } from "../costs";
import type { Found, Rule, Thread } from "../subject";

/** A smaller result is a notice such as "file unchanged", not a copy of the file. */
const LEAST_COPY_TOKENS = 150;
/** How many calls after a failed edit a read of its file still counts as the retry. */
const RETRY_CALLS = 3;
const CHAIN_LENGTH = 3;

/** The file that an item is a successful read of. */
function pathRead({ use, block }: Item): string | undefined {
  return use?.action === "read" && !block?.failed ? use.path : undefined;
}

export const repeatedRead: Rule = ({ threads }, { cost, hits }) => {
  for (const thread of threads) {
    const copies = new Map<string, Item>();
    const gone = new Set<Item>();
    thread.trace.steps.forEach(({ resized, entered, call }, step) => {
      for (const { item, tokens } of resized) if (tokens < item.tokens / 2) gone.add(item);
      for (const item of entered) {
        const path = pathRead(item);
        if (!path || item.block?.digest === undefined || item.tokens < LEAST_COPY_TOKENS) continue;
        const key = `${item.block.digest} ${item.use?.range} ${path}`;
        const earlier = copies.get(key);
        copies.set(key, item);
        if (!earlier || gone.has(earlier) || !call.billed) continue;
        const tokens = chargeItems(cost, thread, [item]);
        hits.push({ thread, first: Math.max(0, step - 1), last: step, tokens, note: path });
      }
    });
  }
};

export const editRetry: Rule = ({ threads }, found) => {
  for (const thread of threads) {
    const { steps } = thread.trace;
    const counted = new Set<Item>();
    steps.forEach(({ entered, call }, step) => {
      for (const error of entered) {
        const { use, block } = error;
        if (!use || !block?.failed || use.action !== "edit" || !call.billed) continue;
        const edit = steps[step - 1]?.written.filter((item) => item.block === use) ?? [];
        const retry = readAgain(steps, step, use.path);
        const items = [...edit, error, ...(retry && !counted.has(retry.item) ? [retry.item] : [])];
        if (retry) counted.add(retry.item);
        found.hits.push({
          thread,
          first: Math.max(0, step - 1),
          last: retry?.step ?? step,
          tokens: chargeItems(found.cost, thread, items),
          note: use.path,
        });
      }
    });
  }
};

function readAgain(steps: Step[], failedAt: number, path: string | undefined) {
  if (path === undefined) return undefined;
  for (let step = failedAt + 1; step <= failedAt + RETRY_CALLS; step++) {
    const item = steps[step]?.entered.find(({ use }) => use?.path === path);
    if (item) return pathRead(item) ? { item, step } : undefined;
  }
  return undefined;
}

export const compactionChain: Rule = ({ threads }, found) => {
  for (const thread of threads) {
    const forced = thread.trace.steps.filter(({ reset }) => reset === "forced-compaction");
    if (forced.length >= CHAIN_LENGTH) chargeReadsAfterCompactions(thread, found);
  }
};

function chargeReadsAfterCompactions(thread: Thread, { cost, hits }: Found): void {
  const held = new Set<string>();
  const dropped = new Set<string>();
  let hit: Found["hits"][number] | undefined;
  thread.trace.steps.forEach(({ reset, entered, call }, step) => {
    if (thread.tape.calls[step]?.compacted) {
      for (const path of held) dropped.add(path);
      held.clear();
      const counts = reset === "forced-compaction" && call.billed;
      hit = counts ? { thread, first: step, last: step, tokens: 0 } : undefined;
      if (hit) hits.push(hit);
    }
    for (const item of entered) {
      const path = pathRead(item);
      if (path === undefined) continue;
      held.add(path);
      if (!dropped.delete(path) || !hit) continue;
      hit.tokens += chargeItems(cost, thread, [item]);
      hit.last = step;
    }
  });
}
