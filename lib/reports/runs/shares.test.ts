import { expect, test } from "vitest";
import { sharesOf } from "./shares";

const sum = (key, usd, inputEquivalents) => ({ key, usd, inputEquivalents });

test("the controller's share takes in all of its parts, in the unit asked", () => {
  const breakdown = {
    parts: [
      sum("controller-briefs", 1, 10),
      sum("controller-other", 2, 10),
      sum("reviewer", 1, 80),
    ],
    components: [sum("baseline", 1, 90), sum("brief", 3, 10)],
  };
  expect(sharesOf(breakdown, "usd")).toEqual({
    controller: 0.75,
    costliest: { component: "brief", share: 0.75 },
  });
  expect(sharesOf(breakdown, "inputEquivalents")).toEqual({
    controller: 0.2,
    costliest: { component: "baseline", share: 0.9 },
  });
});

test("an unpriced run has no shares of dollars", () => {
  expect(
    sharesOf({ parts: [sum("solo", 0, 10)], components: [sum("text", 0, 10)] }, "usd"),
  ).toBeNull();
});
