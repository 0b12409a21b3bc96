import type { Tokens } from "@/lib/ledger/tokens";
import type { RunTrace, ThreadTrace } from "@/lib/ledger/trace";
import { assignmentsOf, costOf } from "./cost";
import { dispatchName } from "./names";

function rowsOf(thread: ThreadTrace, weights: Tokens) {
  const assignments = assignmentsOf(thread);
  return thread.increments.map(({ firstStep, endStep, rounds, dispatches: members }, index) => {
    const own = thread.steps.slice(firstStep, endStep).map(({ call }) => call);
    const delegated = members
      .flatMap(({ dispatch }) => assignments.get(dispatch) ?? [])
      .flatMap(({ calls }) => calls);
    const dispatches = members.map(({ dispatch, round, demandedChanges }) => ({
      name: dispatchName(dispatch),
      role: dispatch.role,
      round,
      demandedChanges,
    }));
    const opener = dispatches.find(({ role }) => role === "implementer") ?? dispatches[0];
    return {
      thread: thread.header.id,
      number: index + 1,
      name: opener?.name ?? "",
      firstCall: firstStep + 1,
      lastCall: endStep,
      rounds,
      dispatches,
      controller: costOf(own, weights),
      total: costOf([...own, ...delegated], weights),
    };
  });
}

export type IncrementRow = ReturnType<typeof rowsOf>[number];

export function incrementRowsOf(run: RunTrace, weights: Tokens): IncrementRow[] {
  return run.threads.flatMap((thread) => rowsOf(thread, weights));
}

function ratio(count: number, of: number): number | null {
  return of > 0 ? count / of : null;
}

/** How much reviewing the increments took. A ratio is null when there is nothing to divide by. */
export function reviewFiguresOf(
  increments: readonly Pick<IncrementRow, "rounds" | "dispatches">[],
) {
  const dispatches = increments.flatMap((increment, index) =>
    increment.dispatches.map((dispatch) => ({ ...dispatch, key: `${index} ${dispatch.round}` })),
  );
  const reviews = dispatches.filter(({ role }) => role === "reviewer");
  const demanding = reviews.filter(({ demandedChanges }) => demandedChanges);
  const roundsOf = (some: typeof reviews) => new Set(some.map(({ key }) => key)).size;
  const implementers = dispatches.filter(({ role }) => role === "implementer");
  const rounds = increments.reduce((sum, increment) => sum + increment.rounds, 0);
  return {
    reviewersPerImplementer: ratio(reviews.length, implementers.length),
    reviewsDemandingChanges: ratio(demanding.length, reviews.length),
    roundsDemandingChanges: ratio(roundsOf(demanding), roundsOf(reviews)),
    roundsPerIncrement: ratio(rounds, increments.filter((each) => each.rounds > 0).length),
  };
}
