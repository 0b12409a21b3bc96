import { addCost, type Cost, costLess, noCost } from "./cost";
import { PLAIN_LEVERS, parseLevers } from "./levers";
import { mayChange, type ReplayInputs, replayThread } from "./replay-thread";
import { countedCalls, type TapeCall, type TapeThread } from "./tape";

export interface Saved extends Cost {
  /** The compactions that it takes. */
  resets: number;
}

export function nothingSaved(): Saved {
  return Object.assign(noCost(), { resets: 0 });
}

export const ROLLOVERS = [50, 60, 80, 100, 125, 150, 175, 200, 250, 300, 400, 500, 700].map(
  (thousands) => ({ size: thousands * 1000, lever: `rollover=${thousands * 1000}` }),
);

/**
 * Returns a function that replays a thread with every lever and rollover size, each alone. What a
 * lever saves is reported for each group of calls, so that it can be summed under a filter later.
 */
export function leverTrials(modelLevers: readonly string[], inputs: ReplayInputs) {
  const trials = [...PLAIN_LEVERS, ...modelLevers, ...ROLLOVERS.map(({ lever }) => lever)].map(
    (lever) => ({ lever, levers: parseLevers([lever]) }),
  );

  return <Group>(
    thread: TapeThread,
    groupOf: (call: TapeCall) => Group,
    report: (lever: string, group: Group, saved: Saved) => void,
  ): void => {
    const recorded = new Map<Group, Cost>();
    for (const call of countedCalls(thread)) {
      addCost(recorded.getOrInsertComputed(groupOf(call), noCost), call, call.usd);
    }
    const peak = thread.calls.reduce((most, { context }) => Math.max(most, context), 0);
    for (const { lever, levers } of trials) {
      // The sizes come last and in order.
      if ((levers.rollover ?? 0) > peak) break;
      if (!mayChange(thread, levers)) continue;
      const projected = new Map<Group, Saved>();
      const sumFor = (call: TapeCall) => projected.getOrInsertComputed(groupOf(call), nothingSaved);
      const { resets } = replayThread(thread, levers, inputs, {
        onCharge: (call, tokens, usd) => addCost(sumFor(call), tokens, usd),
      });
      for (const call of resets.flatMap((index) => thread.calls[index] ?? []))
        sumFor(call).resets++;
      for (const [group, actual] of recorded) {
        const cost = projected.get(group) ?? nothingSaved();
        report(lever, group, Object.assign(costLess(actual, cost), { resets: cost.resets }));
      }
    }
  };
}

export function addSaved(savings: Map<string, Saved>, lever: string, saved: Saved): void {
  const sum = savings.getOrInsertComputed(lever, nothingSaved);
  addCost(sum, saved.tokens, saved.usd);
  sum.resets += saved.resets;
}
