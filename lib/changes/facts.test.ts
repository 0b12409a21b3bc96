import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { asOf } from "./as-of";
import { factsOf, withSpend } from "./facts";
import { indicatorsOf } from "./indicators";
import { basesOf, partsOf } from "./parts";
import { pathMatcher } from "./paths";
import { changeSettings, costSettings } from "./settings";
import { priced, summarise } from "./summary";
import { costOf } from "./terms";
import { aChange, aReview, hour } from "./testing";

const settings = changeSettings.parse({});
const facts = (fields, given = {}) => factsOf([aChange(fields)], changeSettings.parse(given))[0];
const files = (...paths) => paths.map((path) => ({ path, additions: 10, deletions: 0 }));
const spend = { usd: 6, generation: 3, rediscovery: 2, rework: 1, rediscoveryTokens: 500 };

describe("reviews", () => {
  test("bots and the author are not human reviewers", () => {
    const logins = ["helper[bot]", "coderabbitai", "Engineer-1", "machine", "reviewer-1"];
    const reviews = logins.map((login, index) => aReview(login, "commented", index + 1));
    expect(facts({ reviews }, { bots: ["Machine"] })).toMatchObject({
      firstReviewAt: hour(5),
      botReviews: 3,
    });
  });

  test.each([
    [{}, 0],
    [{ readyAt: hour(5) }, 5],
    [{ readyAt: hour(5), reviews: [aReview("reviewer-1", "commented", 2)] }, 2],
    [{ isDraft: true, reviews: [aReview("reviewer-1", "commented", 2)] }, 2],
    [{ isDraft: true }, undefined],
    [{ fromCloneOnly: true, mergedAt: hour(9) }, undefined],
  ])("review start of %j", (fields, hours) => {
    expect(facts(fields).startedAt).toBe(hours === undefined ? undefined : hour(hours));
  });

  test("a review after the merge leaves it merged unreviewed", () => {
    const reviews = [aReview("reviewer-1", "approved", 3)];
    expect(facts({ mergedAt: hour(1), reviews }).firstReviewAt).toBeUndefined();
  });

  const one = (state, hours, commit?) => aReview("reviewer-1", state, hours, commit);
  const two = (state, hours, commit?) => aReview("reviewer-2", state, hours, commit);
  const pushedAt = (hours) => [{ id: "a", at: hour(hours) }];
  test.each([
    ["a comment, then a push", { reviews: [one("commented", 1)], commits: pushedAt(2) }, 1],
    ["a comment, then a force-push", { reviews: [one("commented", 1)], forcePushes: [hour(2)] }, 1],
    ["a comment alone", { reviews: [one("commented", 1)], commits: pushedAt(0) }, 0],
    ["an approval, then a push", { reviews: [one("approved", 1)], commits: pushedAt(2) }, 0],
    ["a request with no commit data", { reviews: [one("changes-requested", 1)] }, 1],
    ["a request unanswered", { reviews: [one("changes-requested", 1)], commits: pushedAt(0) }, 0],
    [
      "two reviews of one commit",
      { reviews: [one("commented", 1, "a"), two("commented", 2, "a"), one("approved", 3, "b")] },
      1,
    ],
    [
      "a late reply on an old commit",
      { reviews: [one("commented", 1, "a"), one("approved", 2, "b"), two("commented", 3, "a")] },
      1,
    ],
    [
      "a comment that came with an approval",
      { reviews: [one("commented", 1), one("approved", 1.1)], commits: pushedAt(2) },
      0,
    ],
  ])("rework rounds of %s", (_, fields, rounds) => {
    expect(facts(fields).reworkRounds).toBe(rounds);
  });
});

describe("scope", () => {
  test.each([
    [undefined, {}, "unknown"],
    [files("src/a/1.ts", "src/a/b/2.ts", "test/b.ts", "docs/a.md", "yarn.lock"), {}, "contained"],
    [files("src/a/1.ts", "src/b/1.ts"), {}, "wide"],
    [files("src/a/1.ts", "src/b/1.ts"), { modules: ["src"] }, "contained"],
    [files("a/b/c/1.ts", "a/b/d/1.ts"), { modules: ["a/b/*"] }, "wide"],
    [files(...[1, 2, 3, 4, 5].map((name) => `src/a/${name}.ts`)), {}, "wide"],
    [files("db/1.sql"), { statefulPaths: ["db/"] }, "wide"],
  ])("of %j under %j is %s", (files, given, scope) => {
    expect(facts({ files }, given).scope).toBe(scope);
  });

  test("a cut list of files proves neither containment nor size", () => {
    const cut = facts({ files: files("src/a/1.ts"), changedFiles: 300 });
    expect(cut).toMatchObject({ scope: "unknown", lines: undefined });
  });

  test("patterns take brackets literally, and have exceptions", () => {
    const matches = pathMatcher(["app/(shop)/[id]", "src/**", "!src/keys"]);
    const paths = ["app/(shop)/[id]/page.tsx", "src/.env", "src/keys/a", "app/shop/i/page.tsx"];
    expect(paths.map(matches)).toEqual([true, true, false, false]);
  });
});

test.each([
  [{ author: { login: "app/copilot-swe-agent" } }, "agent-authored"],
  [{ headBranch: "codex/fees" }, "agent-authored"],
  [{ agentSignals: [{ agent: "Claude Code", evidence: "a trailer" }] }, "agent-assisted"],
  [{ author: { login: "dependabot[bot]" } }, "automation"],
  [{}, "no-signal"],
])("origin of %j is %s", (fields, origin) => {
  expect(facts(fields).origin).toBe(origin);
});

test("failures are reverts and incidents within the window", () => {
  const merged = (number, hours, fields = {}) =>
    aChange({ number, mergedAt: hour(hours), ...fields });
  const all = factsOf(
    [
      merged(1, 1),
      merged(2, 2, { mergeCommit: "abcdef0123" }),
      merged(3, 3, { incidents: [{ at: hour(9) }] }),
      merged(4, 4),
      merged(5, 5),
      merged(6, 6, { title: 'Revert "Change 1 (#1)" (#6)' }),
      merged(7, 7, { reverts: { numbers: [], commits: ["abcdef0"] } }),
      merged(8, 400, { title: 'Revert "Change 4"' }),
      aChange({ number: 9, title: 'Revert "Change 5"' }),
    ],
    settings,
  );
  const failed = (list) => list.filter((each) => each.failure).map((each) => each.change.number);
  expect(failed(all)).toEqual([1, 2, 3]);
  expect(failed(asOf(all, hour(6), settings))).toEqual([1]);
});

describe("the six terms", () => {
  const cost = costSettings.parse({ hourlyRate: 60 });
  const reviews = [
    aReview("reviewer-1", "commented", 1, "a"),
    aReview("reviewer-1", "approved", 3, "b"),
  ];
  const fields = { reviews, additions: 200, files: files("src/a.ts"), mergedAt: hour(48) };

  test("add tokens, minutes, delay and risk", () => {
    expect(costOf(withSpend(facts(fields), spend), cost, hour(99))).toEqual({
      generation: 3,
      rediscovery: 2,
      review: 45 + 15,
      rework: 1 + 30,
      delay: 100,
      risk: 20,
      total: 216,
    });
  });

  test("know no token cost where no linked call has a price", () => {
    const unpriced = {
      usd: 0,
      generation: 0,
      rediscovery: 0,
      rework: 0,
      calls: 2,
      unpricedCalls: 2,
    };
    const tokensOf = (linked) => {
      const change = withSpend(facts(fields), linked);
      const { tokenUsdPerAccepted } = summarise(priced([change], cost, 0));
      return [
        tokenUsdPerAccepted,
        partsOf(change, cost, 0)[0].usd,
        basesOf(change, cost).rediscovery,
      ];
    };
    expect(tokensOf(unpriced)).toEqual([null, null, null]);
    const noRework = withSpend(facts({ ...fields, reworkMinutes: 0 }), unpriced);
    expect(basesOf(noRework, cost).rework).toBeNull();
    expect(tokensOf({ ...spend, unpricedCalls: 1 })).toEqual([6, 3, "measured"]);
  });

  test("prefer logged minutes, even zero", () => {
    const logged = facts({ ...fields, reviewMinutes: 0, reworkMinutes: 7, authorMinutes: 9 });
    expect(costOf(logged, cost, 0)).toMatchObject({ review: 0, rework: 7, generation: 9 });
  });

  test("cap the delay of an open change, which bears no risk", () => {
    expect(costOf(facts({}), cost, hour(9999))).toMatchObject({ delay: 700, risk: 0 });
  });
});

test("indicators count only the changes that have their data", () => {
  const merged = { mergedAt: hour(1), files: files("src/a/1.ts", "src/b/1.ts", "test/a.ts") };
  const guardrails = { assertionsWeakened: 2, testsSkipped: 0, verificationAltered: 0 };
  const all = [
    withSpend(facts({ ...merged, guardrails }), spend),
    facts({ ...merged, headBranch: "codex/a", contract: { editable_files: ["src", "test"] } }),
    facts(merged),
  ];
  expect(indicatorsOf(all)).toMatchObject({
    guardrails: { share: 1, diffs: 1 },
    containment: { share: 0.5, judged: 2 },
    rediscovery: { ratio: 25 },
  });
  expect(indicatorsOf([]).containment.share).toBeNull();
});

test("facts as of an instant do not depend on what came later", async () => {
  const hours = fc.integer({ min: 0, max: 20 });
  const state = fc.constantFrom("approved", "commented", "changes-requested");
  const review = fc.tuple(fc.constantFrom("reviewer-1", "reviewer-2"), state, hours);
  const property = fc.property(fc.array(review), fc.array(hours), hours, (given, pushes, now) => {
    const until = (limit) => ({
      reviews: given.filter((each) => each[2] <= limit).map((each) => aReview(...each)),
      commits: pushes.filter((at) => at <= limit).map((at) => ({ id: "a", at: hour(at) })),
    });
    const [past] = asOf([facts({ ...until(20), mergedAt: hour(21) })], hour(now), settings);
    expect({ ...past, change: null }).toEqual({ ...facts(until(now)), change: null });
  });
  await fc.assert(property, { seed: 1 });
});
