import { contextOf } from "@/lib/ledger/tokens";
import type { Role } from "@/lib/ledger/vocabulary";
import { countedCalls, type RunTape, type TapeIncrement, type TapeThread } from "@/lib/replay/tape";
import { median } from "@/lib/stats/quantiles";

export interface ControllerFigures {
  calls: number;
  medianContext: number;
  peakContext: number;
  compactions: number;
  /** The size of each brief that it wrote, one a dispatch. */
  briefs: number[];
  implementers: number;
  reviewers: number;
  demandingReviews: number;
  increments: Omit<TapeIncrement, "call">[];
}

export interface RoleFigures {
  /** One entry a thread. */
  opening: number[];
  closing: number[];
  inputTokens: number;
  outputTokens: number;
}

export function noRoleFigures(): RoleFigures {
  return { opening: [], closing: [], inputTokens: 0, outputTokens: 0 };
}

/** What the study needs of one run. It is stored with the ledger. */
export interface RunFigures {
  run: string;
  name: string;
  controller?: ControllerFigures;
  roles: Partial<Record<Role, RoleFigures>>;
}

export function figuresOf(tape: RunTape): RunFigures {
  const roles: RunFigures["roles"] = {};
  for (const thread of tape.threads) {
    const calls = thread.calls.filter(({ counted }) => counted);
    const [first, last] = [calls[0], calls.at(-1)];
    if (!first || !last) continue;
    const role = roles[thread.role] ?? noRoleFigures();
    roles[thread.role] = role;
    role.opening.push(first.context);
    role.closing.push(last.context);
    for (const call of countedCalls(thread)) {
      if (call.unfinished) continue;
      role.inputTokens += contextOf(call);
      role.outputTokens += call.output;
    }
  }
  const controller = tape.threads.find(({ role }) => role === "controller");
  return {
    run: tape.id,
    name: tape.name,
    controller: controller && controllerFigures(controller),
    roles,
  };
}

function controllerFigures(thread: TapeThread): ControllerFigures | undefined {
  const calls = thread.calls.filter(({ counted }) => counted);
  const contexts = calls.map(({ context }) => context);
  const medianContext = median(contexts);
  if (medianContext === null) return undefined;
  const counts = ({ call }: { call: number }) => thread.calls[call]?.counted;
  const dispatches = thread.dispatches.filter(counts);
  const reviews = dispatches.filter(({ role }) => role === "reviewer");
  return {
    calls: calls.length,
    medianContext,
    peakContext: contexts.reduce((peak, context) => Math.max(peak, context)),
    compactions: calls.filter(({ compacted }) => compacted).length,
    briefs: dispatches.map(({ briefTokens }) => briefTokens),
    implementers: dispatches.filter(({ role }) => role === "implementer").length,
    reviewers: reviews.length,
    demandingReviews: reviews.filter(({ demandedChanges }) => demandedChanges).length,
    increments: thread.increments.filter(counts).map(({ call: _, ...increment }) => increment),
  };
}
