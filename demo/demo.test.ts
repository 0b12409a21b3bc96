import { expect, test } from "vitest";
import { readLogs } from "@/ingest/sources/testing";
import { logsOfPerson } from "./logs";
import { demoPlan } from "./plan";

const NOW = Date.UTC(2026, 5, 10, 12);

test("a person's logs hold each of their planned runs, and nothing from the future", () => {
  const plan = demoPlan(NOW);
  const { runs, calls, outcomes } = readLogs(...[...logsOfPerson(plan, "engineer-5")].flat());
  const planned = plan.items.filter(
    ({ person, work }) => person === "engineer-5" && work !== "manual",
  );
  expect(runs.map(({ id }) => id)).toEqual(expect.arrayContaining(planned.map(({ run }) => run)));
  expect(new Set(runs.map(({ source }) => source))).toEqual(new Set(["claude-code", "codex"]));
  expect(calls.filter(({ at, usd }) => at > NOW || !(usd > 0))).toEqual([]);
  expect(outcomes.filter(({ problem }) => problem)).toEqual([]);
});
