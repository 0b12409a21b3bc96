import * as z from "zod";
import { repoName } from "@/lib/changes/repo";

const positive = z.number().positive();

const limits = {
  wipPerReviewer: positive.describe("Queued changes that one reviewer can hold"),
  maxQueueAgeHours: positive.describe("Hours that a change may wait on its reviewers"),
  overduePerReviewer: z
    .number()
    .nonnegative()
    .describe("Overdue changes allowed for each reviewer; 0 allows none"),
  limitsApplyTo: z.enum(["all", "agent"]).describe("Which changes count against the limits"),
  capacity: positive
    .optional()
    .describe("Changes that review can finish in 14 days; by default its best recent 14 days"),
};

export const flowSettings = z.strictObject({
  wipPerReviewer: limits.wipPerReviewer.default(2),
  maxQueueAgeHours: limits.maxQueueAgeHours.default(48),
  overduePerReviewer: limits.overduePerReviewer.default(1),
  limitsApplyTo: limits.limitsApplyTo.default("all"),
  capacity: limits.capacity,
  countWeekends: z.boolean().default(false).describe("Saturdays and Sundays add to queue age"),
  holdLabels: z
    .array(z.string().trim().min(1).max(200))
    .default(["on hold", "hold", "blocked", "do not merge"])
    .describe("Labels that set a change apart"),
  idleDays: positive.default(30).describe("Days with no push or review that set a change apart"),
  fastPathLines: positive.default(100).describe("The largest change that may take the fast path"),
  maxDataAgeHours: positive.default(24).describe("The gate refuses to answer on older data"),
  repos: z
    .record(repoName, z.strictObject(limits).partial())
    .default({})
    .describe("Limits of single repos"),
});
export type FlowSettings = z.output<typeof flowSettings>;

/** All that one repo's queue is judged by. */
export type Rules = Omit<FlowSettings, "repos"> & { zone: string };

export function rulesOf({ repos, ...shared }: FlowSettings, repo: string, zone: string): Rules {
  return { ...shared, ...repos[repo], zone };
}
