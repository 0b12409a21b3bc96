import { expect, test } from "vitest";
import { actions } from "@/lib/actions";
import { reports } from "@/lib/reports";
import { questionsOf, writesOf } from "./tour";

const sights = { run: "run", change: "a/b#1", month: "2026-06", email: "one@example.com" };
const routesOf = (steps) => steps.flatMap(({ route }) => route ?? []).sort();

test("the tour asks for every report", () => {
  expect(routesOf(questionsOf(sights))).toEqual(Object.keys(reports).sort());
});

test("the tour makes every write but the one that posts to a webhook", () => {
  expect([...routesOf(writesOf(sights)), "gate/notify"].sort()).toEqual(
    Object.keys(actions).sort(),
  );
});
