import { sumOf, type Tokens } from "@/lib/ledger/tokens";
import { ROLES, type Role } from "@/lib/ledger/vocabulary";
import { median } from "@/lib/stats/quantiles";
import {
  type ActualCost,
  addCost,
  bySaving,
  type Cost,
  costLess,
  noCost,
  recordedCost,
  type Saving,
  savingOf,
} from "./cost";
import type { Levers } from "./levers";
import { mayChange, type ReplayInputs, replayThread } from "./replay-thread";
import { countedCalls, type RunTape, type TapeThread } from "./tape";
import { type WindowChart, windowChart } from "./window-chart";

/** The median window and cost of a call. */
export interface Turn {
  context: number | null;
  usd: number | null;
}

export interface Projection extends Saving {
  runs: number;
  calls: number;
  unpricedCalls: number;
  resets: number;
  roles: (Saving & { role: Role })[];
  /** The runs that gain or lose most. */
  topRuns: (Saving & { run: string; name: string; startedAt: string })[];
  /** In the threads that the levers change. Null when they change none. */
  typicalTurn: { threads: number; before: Turn; after: Turn } | null;
  /** The thread that changes most, else the costliest main thread. */
  window: WindowChart | null;
}

const TOP_RUNS = 10;

type Tally = { actual: ActualCost; saved: Cost };
type Turns = { contexts: number[]; usd: number[] };

const noTally = (): Tally => ({ actual: { ...noCost(), unpricedCalls: 0 }, saved: noCost() });

/** Adds up a replay run by run, so that only one tape is in memory at a time. */
export function projector(levers: Levers, inputs: ReplayInputs, weights: Tokens) {
  const total = noTally();
  const roles = new Map(ROLES.map((role) => [role, noTally()]));
  const runs: (Saving & { run: string; name: string; at: number })[] = [];
  const counts = { calls: 0, resets: 0 };
  const before: Turns = { contexts: [], usd: [] };
  const after: Turns = { contexts: [], usd: [] };
  let changedThreads = 0;
  let shown: { run: RunTape; thread: TapeThread; rank: number[] } | undefined;
  const saving = ({ actual, saved }: Tally) => savingOf(actual, saved, weights);

  function savedIn(thread: TapeThread, actual: Cost): Cost {
    if (!mayChange(thread, levers)) return noCost();
    const turns: Turns = { contexts: [], usd: [] };
    const { cost, resets } = replayThread(thread, levers, inputs, {
      watch: (call, window, usd) => {
        if (call.counted) turns.contexts.push(window);
        if (call.counted && call.priced) turns.usd.push(usd);
      },
    });
    const saved = costLess(actual, cost);
    counts.resets += resets.length;
    if (saved.usd === 0 && sumOf(saved.tokens) === 0) return saved;
    changedThreads += 1;
    for (const context of turns.contexts) after.contexts.push(context);
    for (const usd of turns.usd) after.usd.push(usd);
    for (const call of thread.calls) {
      if (call.counted) before.contexts.push(call.context);
      if (call.counted && call.priced) before.usd.push(call.usd);
    }
    return saved;
  }

  function add(tape: RunTape): void {
    const run = noTally();
    for (const thread of tape.threads) {
      const actual = recordedCost(thread);
      const saved = savedIn(thread, actual);
      let unpricedCalls = 0;
      for (const call of countedCalls(thread)) {
        counts.calls += call.requests;
        if (!call.priced) unpricedCalls += Math.max(1, call.requests);
      }
      for (const tally of [total, run, roles.get(thread.role) ?? noTally()]) {
        addCost(tally.actual, actual.tokens, actual.usd);
        tally.actual.unpricedCalls += unpricedCalls;
        addCost(tally.saved, saved.tokens, saved.usd);
      }
      const shrunk = Math.round(Math.abs(sumOf(saved.tokens)));
      const rank = [shrunk, Math.abs(saved.usd), Number(thread.main), sumOf(actual.tokens)];
      if (thread.calls.length > 0 && outranks(rank, shown?.rank)) {
        shown = { run: tape, thread, rank };
      }
    }
    const at = tape.threads[0]?.calls[0]?.at ?? 0;
    runs.push({ run: tape.id, name: tape.name, at, ...saving(run) });
  }

  function result(): Projection {
    const changed = runs.filter((run) => run.savedUsd !== 0 || run.savedInputEquivalents !== 0);
    const sign = (saving(total).savedShare ?? 0) < 0 ? -1 : 1;
    return {
      ...saving(total),
      runs: runs.length,
      ...counts,
      unpricedCalls: total.actual.unpricedCalls,
      roles: [...roles]
        .map(([role, tally]) => ({ role, ...saving(tally) }))
        .filter((role) => role.actualInputEquivalents > 0),
      topRuns: changed
        .sort((a, b) => sign * bySaving(a, b))
        .slice(0, TOP_RUNS)
        .map(({ at, ...run }) => ({ ...run, startedAt: new Date(at).toISOString() })),
      typicalTurn:
        changedThreads === 0
          ? null
          : { threads: changedThreads, before: turnOf(before), after: turnOf(after) },
      window: shown ? windowChart(shown.run, shown.thread, levers, inputs) : null,
    };
  }

  return { add, result };
}

function turnOf({ contexts, usd }: Turns): Turn {
  return { context: median(contexts), usd: median(usd) };
}

function outranks(rank: number[], other: number[] | undefined): boolean {
  if (!other) return true;
  const differences = rank.map((value, index) => value - (other[index] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 0) > 0;
}
