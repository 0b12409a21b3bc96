import type { Setup } from "@/lib/ledger/evidence";
import { NANO_USD } from "@/lib/ledger/rows";
import { contextOf } from "@/lib/ledger/tokens";
import type { RunTape, TapeCall, TapeThread } from "./tape";

interface PackedThread extends Omit<TapeThread, "calls" | "asides"> {
  calls: number[];
  asides: number[];
}

interface PackedTape extends Omit<RunTape, "threads"> {
  setups: Setup[];
  threads: PackedThread[];
}

const COUNTED = 1;
const PRICED = 2;
const COMPACTED = 4;
const ORIGIN = { at: 0, context: 0, baseline: 0 };

/** Calls become one flat list of whole numbers, most of them differences and so mostly zero. */
export function tapeToText(tape: RunTape): string {
  const setups = new Map<Setup, number>();
  const threads = tape.threads.map((thread) => ({
    ...thread,
    calls: pack(thread.calls, setups),
    asides: pack(thread.asides, setups),
  }));
  return JSON.stringify({ ...tape, setups: [...setups.keys()], threads } satisfies PackedTape);
}

export function tapeFromText(text: string): RunTape {
  const { setups, threads, ...run }: PackedTape = JSON.parse(text);
  return {
    ...run,
    threads: threads.map((thread) => ({
      ...thread,
      calls: unpack(thread.calls, setups),
      asides: unpack(thread.asides, setups),
    })),
  };
}

function pack(calls: TapeCall[], setups: Map<Setup, number>): number[] {
  const numbers: number[] = [];
  let previous = ORIGIN;
  for (const call of calls) {
    const setup = setups.get(call.setup) ?? setups.size;
    setups.set(call.setup, setup);
    numbers.push(
      (call.counted ? COUNTED : 0) | (call.priced ? PRICED : 0) | (call.compacted ? COMPACTED : 0),
      setup,
      call.input,
      call.cacheRead,
      call.cacheWrite5m,
      call.cacheWrite1h,
      call.output,
      call.at - previous.at,
      Math.round(call.usd * NANO_USD),
      call.webSearches,
      call.context - contextOf(call),
      Math.round(call.kept) - previous.context,
      Math.round(call.baseline) - Math.round(previous.baseline),
      call.briefs,
      Math.round(call.briefTokens),
      Math.round(call.searchTokens),
      Math.round(call.resultTokens),
      call.toolMs,
    );
    previous = call;
  }
  return numbers;
}

function unpack(numbers: number[], setups: Setup[]): TapeCall[] {
  const calls: TapeCall[] = [];
  let position = 0;
  const next = () => numbers[position++] ?? 0;
  let previous = ORIGIN;
  while (position < numbers.length) {
    const flags = next();
    const setup = setups[next()];
    if (!setup) throw new Error("A stored tape is damaged");
    const call: TapeCall = {
      input: next(),
      cacheRead: next(),
      cacheWrite5m: next(),
      cacheWrite1h: next(),
      output: next(),
      at: previous.at + next(),
      setup,
      counted: (flags & COUNTED) !== 0,
      priced: (flags & PRICED) !== 0,
      compacted: (flags & COMPACTED) !== 0,
      usd: next() / NANO_USD,
      webSearches: next(),
      context: next(),
      kept: previous.context + next(),
      baseline: previous.baseline + next(),
      briefs: next(),
      briefTokens: next(),
      searchTokens: next(),
      resultTokens: next(),
      toolMs: next(),
    };
    call.context += contextOf(call);
    calls.push(call);
    previous = call;
  }
  return calls;
}
