import * as z from "zod";
import { contractSchema, pathPatterns } from "./contract";
import { repoName } from "./repo";

const amount = z.number().nonnegative();
const probability = z.number().min(0).max(1);
const names = z.array(z.string().trim().min(1).max(200));

export const costSettings = z.strictObject({
  hourlyRate: amount.default(150).describe("Dollars for an hour of an engineer's time"),
  delayPerDay: amount.default(50).describe("Dollars lost for each day that a change waits"),
  maxDelayDays: amount.default(14).describe("The most days of delay that one change is charged"),
  incidentLoss: amount.default(20_000).describe("Dollars lost in one incident"),
  incidentProbability: z
    .strictObject({
      contained: probability.default(0.001).describe("That a contained change causes an incident"),
      wide: probability.default(0.01).describe("That a wide change causes an incident"),
    })
    .prefault({}),
  review: z
    .strictObject({
      baseMinutes: amount.default(5).describe("Minutes that any round takes a reviewer"),
      linesPerHour: z.number().positive().default(300).describe("Lines reviewed in an hour"),
      laterRoundShare: probability.default(0.25).describe("Share of the lines read again"),
      maxMinutes: amount.default(90).describe("The most minutes for one reviewer in one round"),
    })
    .prefault({}),
  reworkMinutesPerRound: amount.default(30).describe("Minutes that a rework round takes"),
  authorMinutes: z
    .strictObject({
      "agent-authored": amount.optional(),
      "agent-assisted": amount.optional(),
      automation: amount.optional(),
      "no-signal": amount.optional(),
    })
    .prefault({})
    .describe("Minutes that a person spends writing a change, by origin"),
  confirmed: z.boolean().default(false).describe("Someone has checked these assumptions"),
});
export type CostSettings = z.output<typeof costSettings>;

export const changeSettings = z.strictObject({
  bots: names.default([]).describe("Logins that are bots, besides the well-known ones"),
  modules: pathPatterns
    .default([])
    .describe("Folders that are one module each, such as packages/*; else the first two folders"),
  sharedPaths: pathPatterns
    .default([])
    .describe("Shared helpers: touching one makes a change wide"),
  statefulPaths: pathPatterns.default([]).describe("Schemas, migrations and locks: likewise"),
  frozenPaths: pathPatterns.default([]).describe("Paths that must not change: likewise"),
  wideFiles: z.int().min(1).default(5).describe("This many production files make a change wide"),
  failureWindowDays: amount.default(14).describe("A revert or incident this soon is a failure"),
  defaultBranches: names
    .default(["main", "master", "trunk", "develop"])
    .describe("Branches that never link spend to a change"),
  projects: z.record(z.string().min(1), repoName).default({}).describe("Each project's repo"),
  contracts: z
    .array(contractSchema.extend({ repo: repoName, branches: pathPatterns.optional() }))
    .default([])
    .describe("Scope contracts for a repo's changes, or for those from some of its branches"),
});
export type ChangeSettings = z.output<typeof changeSettings>;

/** The settings that decide links, so that the ledger is rebuilt only when these change. */
export function linkSettings({ bots, defaultBranches, projects }: ChangeSettings) {
  return { bots, defaultBranches, projects };
}
