import * as z from "zod";
import { pathPatterns } from "@/lib/changes/contract";
import { repoName } from "@/lib/changes/repo";
import { costSettings } from "@/lib/changes/settings";
import { timeZone } from "@/lib/time/zone-schema";
import { periodsProblem } from "./period";
import { period } from "./period-schema";

export const LONGEST_HORIZON_DAYS = 28;

const positive = z.number().positive();
const amount = z.number().nonnegative();
const SHARE = "Use a share from 0 to 1, such as 0.15 for 15%";
const share = z.number(SHARE).min(0, SHARE).max(1, SHARE);
const RATIO = "Use a multiple of the baseline from 1 to 10, such as 1.2";
const ratio = z.number(RATIO).min(1, RATIO).max(10, RATIO);
const points = z.number().min(0).max(100);

export const pilotName = z
  .string("Give the pilot a name")
  .trim()
  .max(80)
  .regex(/^\P{Cc}+$/u, "Give the pilot a name of one line");

const typedFigures = z
  .strictObject({
    cycleHours: amount.describe("Median hours from review start to merge"),
    pickupHours: amount.describe("Median hours from review start to the first human review"),
    reviewMinutes: amount.describe("Median minutes of review for a change"),
    firstPassRejection: share.describe("The share of reviewed changes that were sent back"),
    reworkRounds: amount.describe("Rework rounds per merged change"),
    failureRate: share.describe("The share of merged changes that failed"),
    costPerAccepted: amount.describe("Dollars per accepted change"),
  })
  .partial()
  .refine((figures) => Object.values(figures).some(Number.isFinite), "Give at least one figure");

export const pilotLimits = z.strictObject({
  maxLines: positive.default(400).describe("The most lines in one change"),
  wipPerReviewer: positive.default(2).describe("Queued changes that one reviewer can hold"),
});

export const pilotCriteria = z.strictObject({
  horizonDays: positive.max(LONGEST_HORIZON_DAYS).default(7).describe("Durations are capped here"),
  failureWindowDays: amount.max(365).default(14).describe("A revert this soon is a failure"),
  maxQueueAgeRatio: ratio.default(1.2).describe("Queue age, as a multiple of the baseline"),
  maxCostPerLineRatio: ratio.default(1.2).describe("Cost per 100 accepted lines, likewise"),
  maxFailurePoints: points.default(3).describe("Percentage points that failures may rise"),
  maxUnreviewedPoints: points.default(3).describe("Points that unreviewed merges may rise"),
});
export type Criteria = z.output<typeof pilotCriteria>;

/** All that a pilot fixes beforehand. */
export const pilotTerms = z
  .strictObject({
    name: pilotName,
    repo: repoName,
    paths: pathPatterns.max(100).default([]).describe("The service's paths; else the whole repo"),
    frozenPaths: pathPatterns.max(100).default([]).describe("Paths that the trial must not touch"),
    baseline: period.optional(),
    baselineFigures: typedFigures.optional().describe("In place of a measured baseline"),
    trial: period,
    timeZone,
    limits: pilotLimits.prefault({}),
    criteria: pilotCriteria.prefault({}),
    cost: costSettings.prefault({}),
  })
  .superRefine(({ baseline, baselineFigures, trial }, context) => {
    const refuse = (path: string, message: string) =>
      context.addIssue({ code: "custom", path: [path], message });
    if (!baseline && !baselineFigures) {
      refuse("baseline", "Give its days as from and to, or type baselineFigures");
    } else if (baseline && baselineFigures) {
      refuse("baselineFigures", "Give a measured baseline or typed figures, not both");
    }
    const problem = periodsProblem(baseline, trial);
    if (problem) refuse("trial", problem);
  });
export type PilotTerms = z.output<typeof pilotTerms>;

/** The terms as they were created, or as one amendment left them. */
export interface PilotVersion {
  terms: PilotTerms;
  at: number;
  author: string | null;
  reason: string | null;
}

/** The first version, then each amendment. */
export type Pilot = [PilotVersion, ...PilotVersion[]];

export function termsOf(pilot: Pilot): PilotTerms {
  return (pilot.at(-1) ?? pilot[0]).terms;
}
