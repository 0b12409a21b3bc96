import { asOf } from "@/lib/changes/as-of";
import { factsOf } from "@/lib/changes/facts";
import { rulesOf } from "@/lib/flow/settings";
import { judge } from "@/lib/pilot/judge";
import { pilotTerms } from "@/lib/pilot/terms";
import { settingsSchema } from "@/lib/settings/schema";
import { logNormal, seededRandom } from "@/lib/stats/random";
import { SIMULATED_REPO, simulatedChanges, type Truth } from "./simulated-changes";

const baseline = { from: "2026-03-02", to: "2026-03-29" };
const trial = { from: "2026-03-30", to: "2026-04-26" };
const DECISION_AT = Date.parse("2026-05-11");

const repo = SIMULATED_REPO;
const terms = pilotTerms.parse({ name: "simulated", repo, baseline, trial, timeZone: "UTC" });
const settings = settingsSchema.parse({});
const rules = rulesOf(settings.flow, repo, "UTC");

export interface Scenario extends Truth {
  /** How much periods differ for reasons of their own, as a deviation of logarithms. */
  drift?: number;
}

/** The product's own rule, with default terms, on the decision date of one simulated pilot. */
export function simulatedVerdict(scenario: Scenario, count: number, seed: number) {
  const random = seededRandom(seed);
  const drift = logNormal(random, scenario.drift ?? 0);
  const truth = { ...scenario, time: scenario.time * drift, effort: scenario.effort * drift };
  const all = [
    ...simulatedChanges(random, { period: baseline, count, firstNumber: 1 }),
    ...simulatedChanges(random, { period: trial, count, firstNumber: count + 1, truth }),
  ];
  const changes = asOf(factsOf(all, settings.changes), DECISION_AT, settings.changes);
  return judge(terms, { repo, changes, at: DECISION_AT, refreshedAt: DECISION_AT, rules }).verdict;
}
