import { expect, test } from "vitest";
import { simulatedChanges, USUAL } from "@/bench/support/simulated-changes";
import { simulatedVerdict } from "@/bench/support/simulated-pilot";
import { costSettings } from "@/lib/changes/settings";
import { aSubject } from "@/lib/flow/testing";
import { seededRandom } from "@/lib/stats/random";
import { baselineOf } from "./baseline";
import { judge } from "./judge";
import { pilotTerms } from "./terms";

const SEEDS = Array.from({ length: 60 }, (_, index) => index + 1);
const shareOf = (holds) => SEEDS.filter(holds).length / SEEDS.length;

test("with no change, the rule expands in at most 5% of runs", () => {
  expect(shareOf((seed) => simulatedVerdict(USUAL, 50, seed) === "expand")).toBeLessThanOrEqual(
    0.05,
  );
});

test("a gain of the size that set-up calls detectable is shown about four times in five", () => {
  const baseline = { from: "2026-03-02", to: "2026-03-29" };
  const trial = { from: "2026-03-30", to: "2026-04-26" };
  const terms = pilotTerms.parse({
    name: "fees",
    repo: "example/service",
    timeZone: "UTC",
    baseline,
    trial,
  });
  const at = Date.parse("2026-09-01");
  const share = shareOf((seed) => {
    const random = seededRandom(seed);
    const before = simulatedChanges(random, { period: baseline, count: 100, firstNumber: 1 });
    const plan = { days: baseline, paths: [], trialDays: 28, cost: costSettings.parse({}) };
    const gain = baselineOf(aSubject(before, at), plan).detectable.cycleTime ?? 0;
    // Capped and unmerged changes do not speed up, so the rest must speed up by more.
    const truth = { ...USUAL, time: (1 - gain) ** 1.2 };
    const after = simulatedChanges(random, { period: trial, count: 100, firstNumber: 1, truth });
    return judge(terms, aSubject([...before, ...after], at)).criteria[0]?.outcome === "met";
  });
  expect(share).toBeGreaterThan(0.65);
  expect(share).toBeLessThan(0.95);
});
