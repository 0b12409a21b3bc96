import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@/lib/errors/user-error";
import { countCalls } from "@/lib/store/health";
import { indexDays } from "@/lib/store/ledger/index-days";
import { sumLevers } from "@/lib/store/savings/sum-levers";
import type { Service } from "./service";

const PAUSE_MS = 10_000;
/** Fewer are replayed or ranked in under a tenth of a second. */
const LEAST_CALLS = 50_000;

/** Keeps the sums by which levers and runs are ranked quickly. It ends with the server. */
export async function keepSums({ store, log, stopping: signal }: Service): Promise<void> {
  const warn = (error: unknown) => signal?.aborted || log.warn(messageOf(error));
  async function catchUp(): Promise<void> {
    if ((await countCalls(store.sql)) < LEAST_CALLS) return;
    await indexDays(store, signal).catch(warn);
    await sumLevers(store, signal);
  }
  while (!signal?.aborted) {
    await sleep(PAUSE_MS, 0, { signal, ref: false }).then(catchUp).catch(warn);
  }
}
