import { sumBy } from "@/lib/collections/groups";
import { ROLES, type Role } from "@/lib/ledger/vocabulary";
import { median } from "@/lib/stats/quantiles";
import {
  type ControllerFigures,
  noRoleFigures,
  type RoleFigures,
  type RunFigures,
} from "./run-figures";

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

type Tally = ReturnType<typeof emptyTally>;

function emptyTally() {
  return {
    runs: 0,
    points: [] as ControllerPoint[],
    briefs: [] as number[],
    implementers: 0,
    reviewers: 0,
    demandingReviews: 0,
    increments: 0,
    reviewedIncrements: 0,
    rounds: 0,
    reviewedRounds: 0,
    demandingRounds: 0,
    roles: new Map<Role, RoleFigures>(),
  };
}

function addController(tally: Tally, { run, name }: RunFigures, controller: ControllerFigures) {
  const { calls, peakContext, compactions } = controller;
  tally.points.push({ name, run, calls, peakContext, compactions });
  for (const tokens of controller.briefs) tally.briefs.push(tokens);
  tally.implementers += controller.implementers;
  tally.reviewers += controller.reviewers;
  tally.demandingReviews += controller.demandingReviews;
  for (const increment of controller.increments) {
    tally.increments++;
    if (increment.rounds > 0) tally.reviewedIncrements++;
    tally.rounds += increment.rounds;
    tally.reviewedRounds += increment.reviewedRounds;
    tally.demandingRounds += increment.demandingRounds;
  }
}

function addRun(tally: Tally, run: RunFigures): void {
  tally.runs++;
  if (run.controller) addController(tally, run, run.controller);
  for (const role of ROLES) {
    const figures = run.roles[role];
    if (!figures) continue;
    const sum = tally.roles.getOrInsertComputed(role, noRoleFigures);
    for (const tokens of figures.opening) sum.opening.push(tokens);
    for (const tokens of figures.closing) sum.closing.push(tokens);
    sum.inputTokens += figures.inputTokens;
    sum.outputTokens += figures.outputTokens;
  }
}

/** It takes the runs one at a time, since a team's month has tens of thousands. */
export function studyOf(runs: Iterable<RunFigures>): Study {
  const tally = emptyTally();
  for (const run of runs) addRun(tally, run);
  const { points, briefs } = tally;
  const roles = [...tally.roles.values()];
  const uncompacted = points.filter(({ compactions }) => compactions === 0);
  const stride = Math.ceil(points.length / MOST_POINTS);
  return {
    runs: tally.runs,
    controllers: points.length,
    neverCompactedShare: divide(uncompacted.length, points.length),
    medianPeakContext: median(points.map(({ peakContext }) => peakContext)),
    dispatchesPerRun: divide(briefs.length, points.length),
    briefs: briefs.length,
    medianBriefTokens: median(briefs),
    longestBriefTokens: briefs.length > 0 ? briefs.reduce((a, b) => Math.max(a, b)) : null,
    reviewersPerImplementer: divide(tally.reviewers, tally.implementers),
    demandingReviewShare: divide(tally.demandingReviews, tally.reviewers),
    demandingRoundShare: divide(tally.demandingRounds, tally.reviewedRounds),
    increments: tally.increments,
    roundsPerIncrement: divide(tally.rounds, tally.reviewedIncrements),
    inputPerOutput: divide(
      sumBy(roles, ({ inputTokens }) => inputTokens),
      sumBy(roles, ({ outputTokens }) => outputTokens),
    ),
    roles: ROLES.flatMap((role) => roleContext(role, tally.roles.get(role))),
    points: points.sort((a, b) => b.calls - a.calls).filter((_, index) => index % stride === 0),
  };
}

function roleContext(role: Role, figures: RoleFigures | undefined): RoleContext | [] {
  if (!figures) return [];
  return {
    role,
    threads: figures.opening.length,
    openingContext: median(figures.opening),
    closingContext: median(figures.closing),
    inputPerOutput: divide(figures.inputTokens, figures.outputTokens),
  };
}

function divide(above: number, below: number): number | null {
  return below > 0 ? above / below : null;
}
