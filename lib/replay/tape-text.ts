import { NumberReader, numbersToText } from "@/lib/collections/whole-numbers";
import type { Setup } from "@/lib/ledger/evidence";
import { NANO_USD } from "@/lib/ledger/rows";
import { contextOf } from "@/lib/ledger/tokens";
import type { RunTape, TapeCall, TapeThread } from "./tape";

interface PackedTape extends Omit<RunTape, "threads"> {
  setups: Setup[];
  threads: Omit<TapeThread, "calls" | "asides">[];
}

const COUNTED = 1;
const PRICED = 2;
const COMPACTED = 4;
const UNFINISHED = 8;

/** A line of JSON, then the calls as whole numbers, many of them differences and so small. */
export function tapeToText(tape: RunTape): string {
  const setups = new Map<Setup, number>();
  const numbers: number[] = [];
  const threads = tape.threads.map(({ calls, asides, ...thread }) => {
    pack(calls, setups, numbers);
    pack(asides, setups, numbers);
    return thread;
  });
  const packed: PackedTape = { ...tape, setups: [...setups.keys()], threads };
  return `${JSON.stringify(packed)}\n${numbersToText(numbers)}`;
}

export function tapeFromText(text: string): RunTape {
  const lineEnd = text.indexOf("\n");
  const { id, name, setups, threads }: PackedTape = JSON.parse(text.slice(0, lineEnd));
  const numbers = new NumberReader(text.slice(lineEnd + 1));
  return {
    id,
    name,
    threads: threads.map((thread) =>
      Object.assign(thread, { calls: unpack(numbers, setups), asides: unpack(numbers, setups) }),
    ),
  };
}

function pack(calls: TapeCall[], setups: Map<Setup, number>, numbers: number[]): void {
  numbers.push(calls.length);
  let previous: TapeCall | undefined;
  for (const call of calls) {
    let setup = setups.get(call.setup);
    if (setup === undefined) {
      setup = setups.size;
      setups.set(call.setup, setup);
    }
    numbers.push(
      (call.counted ? COUNTED : 0) |
        (call.priced ? PRICED : 0) |
        (call.compacted ? COMPACTED : 0) |
        (call.unfinished ? UNFINISHED : 0),
      setup,
      call.input,
      call.cacheRead,
      call.cacheWrite5m,
      call.cacheWrite1h,
      call.output,
      call.at - (previous?.at ?? 0),
      call.usd * NANO_USD,
      call.unloggedUsd * NANO_USD,
      call.requests,
      call.webSearches,
      call.context - contextOf(call),
      call.kept - (previous?.context ?? 0),
      Math.round(call.baseline) - Math.round(previous?.baseline ?? 0),
      call.briefs,
      call.briefTokens,
      call.searchTokens,
      call.resultTokens,
      call.toolMs,
    );
    previous = call;
  }
}

function unpack(numbers: NumberReader, setups: Setup[]): TapeCall[] {
  const calls: TapeCall[] = [];
  let previous: TapeCall | undefined;
  for (let left = numbers.next(); left > 0; left--) {
    const flags = numbers.next();
    const setup = setups[numbers.next()];
    if (!setup) throw new Error("A stored tape is damaged");
    const call: TapeCall = {
      input: numbers.next(),
      cacheRead: numbers.next(),
      cacheWrite5m: numbers.next(),
      cacheWrite1h: numbers.next(),
      output: numbers.next(),
      at: (previous?.at ?? 0) + numbers.next(),
      setup,
      counted: (flags & COUNTED) !== 0,
      priced: (flags & PRICED) !== 0,
      compacted: (flags & COMPACTED) !== 0,
      unfinished: (flags & UNFINISHED) !== 0,
      usd: numbers.next() / NANO_USD,
      unloggedUsd: numbers.next() / NANO_USD,
      requests: numbers.next(),
      webSearches: numbers.next(),
      context: numbers.next(),
      kept: (previous?.context ?? 0) + numbers.next(),
      baseline: (previous?.baseline ?? 0) + numbers.next(),
      briefs: numbers.next(),
      briefTokens: numbers.next(),
      searchTokens: numbers.next(),
      resultTokens: numbers.next(),
      toolMs: numbers.next(),
    };
    call.context += contextOf(call);
    calls.push(call);
    previous = call;
  }
  return calls;
}
