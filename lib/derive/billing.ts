import type { Family } from "@/lib/ledger/family";
import type { LoggedThread } from "@/lib/ledger/logged";
import { pricedSizeOf } from "@/lib/ledger/steps";
import { sumOf, weigh } from "@/lib/ledger/tokens";
import type { Call } from "@/lib/ledger/trace";
import type { PriceBook } from "@/lib/prices/price-book";
import { isSameCall, takeLargerUsage } from "./sightings";

interface Held {
  call: Call;
  thread: LoggedThread;
}

function isMain({ header }: LoggedThread): boolean {
  return header.parent === undefined;
}

function holdersOfRepeatedIds(threads: readonly LoggedThread[]): Map<string, Held[]> {
  const seen = new Set<string>();
  const holders = new Map<string, Held[]>();
  for (const { calls } of threads) {
    for (const { id } of calls) if (seen.size === seen.add(id).size) holders.set(id, []);
  }
  for (const thread of holders.size > 0 ? threads : []) {
    for (const call of thread.calls) holders.get(call.id)?.push({ call, thread });
  }
  return holders;
}

/**
 * Threads by their claim to a shared call. A copy keeps its time, so a thread's own activity starts
 * at its first call that no other holds; one that holds nothing else was copied whole.
 */
function byClaim(threads: readonly LoggedThread[], holders: ReadonlyMap<string, Held[]>) {
  const isShared = (call: Call, thread: LoggedThread) =>
    holders.get(call.id)?.some((held) => held.thread !== thread);
  const claims = threads.map((thread) => ({
    thread,
    side: Number(!isMain(thread)),
    start: thread.calls[0]?.at ?? 0,
    ownStart: (thread.calls.find((call) => !isShared(call, thread)) ?? thread.calls.at(-1))?.at,
  }));
  claims.sort(
    (one, other) =>
      one.side - other.side ||
      one.start - other.start ||
      (one.ownStart ?? 0) - (other.ownStart ?? 0),
  );
  return new Map(claims.map(({ thread }, rank) => [thread, rank]));
}

/** Marks the sightings of one id that are billed, and gives their copies the same usage. */
function settle(held: Held[]): void {
  const owners: Held[] = [];
  const copies: [copy: Call, owner: Call][] = [];
  for (const sighting of held) {
    const { call, thread } = sighting;
    const same = owners.find((owner) => isSameCall(owner.call, call));
    // An id that names several calls does not show that a worker's is a replay.
    const replayed =
      !isMain(thread) && owners.length === 1 && owners.some((owner) => isMain(owner.thread));
    if (same) {
      if (!call.copied) takeLargerUsage(same.call, call);
      copies.push([call, same.call]);
    } else if (!call.copied && !replayed) {
      call.billed = true;
      owners.push(sighting);
    }
  }
  for (const [copy, owner] of copies) takeLargerUsage(copy, owner);
}

function price(call: Call, prices: PriceBook): void {
  call.rates = prices.ratesFor(call.setup, call.at, pricedSizeOf(call));
  if (!call.billed || !call.rates) return;
  call.usd = weigh(call.tokens, call.rates) + (call.webSearches ?? 0) * call.rates.perWebSearch;
}

/** Bills each call in exactly one thread, and prices it. */
export function billCalls(threads: readonly LoggedThread[], family: Family, prices: PriceBook) {
  const holders = holdersOfRepeatedIds(threads);
  if (holders.size > 0) {
    const ranks = byClaim(threads, holders);
    const rankOf = ({ call, thread }: Held) =>
      call.copied ? ranks.size : (ranks.get(thread) ?? 0);
    for (const held of holders.values())
      settle(held.sort((one, other) => rankOf(one) - rankOf(other)));
  }
  for (const { calls } of threads) {
    for (const call of calls) {
      if (!call.copied && !holders.has(call.id)) call.billed = true;
      if (sumOf(call.tokens) === 0) call.billed = false;
      if (call.billed && family.isForeign?.(call)) {
        call.billed = false;
        call.foreign = true;
      }
      price(call, prices);
    }
  }
}
