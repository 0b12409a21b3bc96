import { ROLES, type Role } from "@/lib/ledger/vocabulary";
import { median } from "@/lib/stats/quantiles";
import type { RunFigures } from "./run-figures";

export type ControllerPoint = {
  run: string;
  name: string;
  calls: number;
  peakContext: number;
  compactions: number;
};

export interface RoleContext {
  role: Role;
  threads: number;
  /** Medians. */
  openingContext: number | null;
  closingContext: number | null;
  inputPerOutput: number | null;
}

/** How controllers behave. A figure with nothing to count is null. */
export interface Study {
  runs: number;
  controllers: number;
  neverCompactedShare: number | null;
  medianPeakContext: number | null;
  dispatchesPerRun: number | null;
  briefs: number;
  medianBriefTokens: number | null;
  longestBriefTokens: number | null;
  reviewersPerImplementer: number | null;
  demandingReviewShare: number | null;
  demandingRoundShare: number | null;
  increments: number;
  roundsPerIncrement: number | null;
  /** Of all the runs' threads; `roles` has each role's own. */
  inputPerOutput: number | null;
  roles: RoleContext[];
  /** Evenly thinned by length where there are very many. */
  points: ControllerPoint[];
}

const MOST_POINTS = 500;

export function studyOf(runs: readonly RunFigures[]): Study {
  const controllers = runs.flatMap(({ run, name, controller }) =>
    controller ? [{ run, name, ...controller }] : [],
  );
  const briefs = controllers.flatMap((controller) => controller.briefs);
  const increments = controllers.flatMap((controller) => controller.increments);
  const allRoles = runs.flatMap(({ roles }) => Object.values(roles));
  const uncompacted = controllers.filter(({ compactions }) => compactions === 0);
  const stride = Math.ceil(controllers.length / MOST_POINTS);
  return {
    runs: runs.length,
    controllers: controllers.length,
    neverCompactedShare: divide(uncompacted.length, controllers.length),
    medianPeakContext: median(controllers.map(({ peakContext }) => peakContext)),
    dispatchesPerRun: divide(briefs.length, controllers.length),
    briefs: briefs.length,
    medianBriefTokens: median(briefs),
    longestBriefTokens: briefs.length > 0 ? briefs.reduce((a, b) => Math.max(a, b)) : null,
    reviewersPerImplementer: ratio(controllers, "reviewers", "implementers"),
    demandingReviewShare: ratio(controllers, "demandingReviews", "reviewers"),
    demandingRoundShare: ratio(increments, "demandingRounds", "reviewedRounds"),
    increments: increments.length,
    roundsPerIncrement: divide(
      total(increments, "rounds"),
      increments.filter(({ rounds }) => rounds > 0).length,
    ),
    inputPerOutput: ratio(allRoles, "inputTokens", "outputTokens"),
    roles: ROLES.map((role) => roleContext(role, runs)).filter(({ threads }) => threads > 0),
    points: controllers
      .toSorted((a, b) => b.calls - a.calls)
      .filter((_, index) => index % stride === 0)
      .map(({ run, name, calls, peakContext, compactions }) => ({
        name,
        run,
        calls,
        peakContext,
        compactions,
      })),
  };
}

function roleContext(role: Role, runs: readonly RunFigures[]): RoleContext {
  const figures = runs.flatMap(({ roles }) => roles[role] ?? []);
  const opening = figures.flatMap((run) => run.opening);
  return {
    role,
    threads: opening.length,
    openingContext: median(opening),
    closingContext: median(figures.flatMap((run) => run.closing)),
    inputPerOutput: ratio(figures, "inputTokens", "outputTokens"),
  };
}

function total<Name extends string>(rows: Record<Name, number>[], name: Name): number {
  return rows.reduce((sum, row) => sum + row[name], 0);
}

function ratio<Name extends string>(rows: Record<Name, number>[], above: Name, below: Name) {
  return divide(total(rows, above), total(rows, below));
}

function divide(above: number, below: number): number | null {
  return below > 0 ? above / below : null;
}
