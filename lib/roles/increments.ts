import type { Dispatch, Increment, ThreadTrace } from "@/lib/ledger/trace";

function incrementOf(dispatches: readonly Dispatch[], firstStep: number, endStep: number) {
  const lastRemediator = dispatches.findLastIndex(({ role }) => role === "remediator");
  let rounds = 0;
  let previous: Dispatch | undefined;
  const members = dispatches.map((dispatch, index) => {
    const { role, step } = dispatch;
    if (role === "reviewer" || role === "remediator") {
      const isSameFix = role === "remediator" && previous?.step === step;
      if (!previous || (previous.role === "remediator" && !isSameFix)) rounds++;
      previous = dispatch;
    }
    const demandedChanges = role === "reviewer" && index < lastRemediator;
    return { dispatch, round: Math.max(1, rounds), demandedChanges };
  });
  return { firstStep, endStep, dispatches: members, rounds } satisfies Increment;
}

/** A controller's units of work. One that was never reviewed or fixed has no rounds. */
export function incrementsOf({ dispatches, steps }: Pick<ThreadTrace, "dispatches" | "steps">) {
  const starts: number[] = [];
  for (const { role, step } of dispatches) {
    const opens = starts.length === 0 && (role === "reviewer" || role === "remediator");
    if ((role === "implementer" || opens) && starts.at(-1) !== step) starts.push(step);
  }
  const members = starts.map((): Dispatch[] => []);
  let index = -1;
  for (const dispatch of dispatches) {
    if (dispatch.step === starts[index + 1]) index++;
    members[index]?.push(dispatch);
  }
  return starts.map((start, at): Increment => {
    return incrementOf(members[at] ?? [], start, starts[at + 1] ?? steps.length);
  });
}
