import { expect, test } from "vitest";
import { incrementsOf } from "./increments";
import { workerRole } from "./worker-role";

test.each([
  ["general-purpose", "Address review feedback", "remediator", "remediation-wording"],
  ["coder", "Fix round-3 findings", "remediator", "remediation-wording"],
  ["default", "fix_review_findings", "remediator", "remediation-wording"],
  ["Explore", "Fix the findings", "explorer", "agent-type"],
  ["Plan", "Address review feedback", "planner", "agent-type"],
  ["general-purpose", "Fix lint", "implementer", "description"],
  ["general-purpose", "Verify the fix of review findings", "reviewer", "description"],
  ["gsd-plan-checker", "Plan phase 3", "reviewer", "agent-type"],
  ["gsd-executor", "Execute plan 14-01", "implementer", "agent-type"],
  ["Explore", "Review error handling", "reviewer", "description"],
  ["Explore", "Check the config", "explorer", "agent-type"],
  ["Explore", "Check plan for remaining work", "explorer", "agent-type"],
  ["general-purpose", "Write the migration plan", "planner", "description"],
  ["fork", "Code reuse review", "reviewer", "description"],
  ["general-purpose", "Plan review", "reviewer", "description"],
  ["general-purpose", "Implement review page", "implementer", "description"],
  ["receiving-code-review", "Task 3", "other", "no-evidence"],
])("%s, %s: %s", (agentType, description, role, decidedBy) => {
  expect(workerRole([], { agentType, description })).toEqual({ role, decidedBy });
});

test("each kind of evidence speaks only when those before it are silent", () => {
  const rules = [{ role: "planner", agentType: "my-*", description: "step*two" }];
  const worker = { activity: () => "explorer" };
  const decider = (more) => workerRole(rules, Object.assign(worker, more)).decidedBy;
  expect(decider({})).toBe("activity");
  expect(decider({ opening: "implementer" })).toBe("brief-opening");
  expect(decider({ description: "Review Step number two" })).toBe("description");
  expect(decider({ agentType: "coder" })).toBe("agent-type");
  expect(decider({ agentType: "My-coder" })).toBe("rule");
  expect(decider({ override: "other" })).toBe("override");
});

/** One word a call, and one letter a dispatch. */
function increments(calls) {
  const roles = { i: "implementer", r: "reviewer", f: "remediator", e: "explorer" };
  const steps = calls.split(" ");
  const dispatches = steps.flatMap((word, step) =>
    [...word].map((one) => ({ role: roles[one], step })),
  );
  return incrementsOf({ dispatches, steps });
}

test("an increment runs from one call that dispatches an implementer to the next", () => {
  const spans = (calls) => increments(calls).map((one) => [one.firstStep, one.endStep]);
  expect(spans("e ii r i e")).toEqual([
    [1, 3],
    [3, 5],
  ]);
  expect(spans("r f i")).toEqual([
    [0, 2],
    [2, 3],
  ]);
});

test.each([
  ["i", 0],
  ["i r r", 1],
  ["i r ff", 1],
  ["i r f rr", 2],
  ["i r f f", 2],
  ["i r f r f r", 3],
])("%s has %i rounds", (calls, rounds) => {
  expect(increments(calls)[0].rounds).toBe(rounds);
});

test("a review demanded changes when a remediator follows it in its increment", () => {
  const reviews = increments("i r f r i r")
    .flatMap((one) => one.dispatches)
    .filter(({ dispatch }) => dispatch.role === "reviewer");
  expect(reviews.map((review) => review.demandedChanges)).toEqual([true, false, false]);
});
