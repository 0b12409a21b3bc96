import { validate } from "@octokit/graphql-schema";
import { expect, test, vi } from "vitest";
import { LIST_NAMES, PULL_REQUESTS, restOfList } from "@/ingest/forges/github/queries";
import { loopbackForge, TOKEN } from "@/ingest/forges/testing";
import { hour } from "@/lib/changes/testing";
import { readFacts } from "@/lib/store/changes/facts";
import { readFeeds, readRepos } from "@/lib/store/changes/repos";
import { readContext } from "@/lib/store/context";
import { describeStores } from "@/lib/store/testing";
import { keepSynced } from "@/server/sync-keeper";
import { syncChanges } from "./sync";

const at = (hours) => new Date(hour(hours)).toISOString();
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const user = (login) => ({ __typename: "User", login });

function aPull(number, fields = {}) {
  const ended = at(number + 1);
  return {
    id: `PR_${number}`,
    number,
    url: `https://example.com/example/service/pull/${number}`,
    title: `Change ${number}`,
    state: "MERGED",
    author: user("engineer-1"),
    ...{ createdAt: at(number), updatedAt: ended, closedAt: ended, mergedAt: ended },
    ...{
      files: [{ path: "a.ts", additions: 1, deletions: 0 }],
      commits: [],
      reviews: [],
      timelineItems: [],
    },
    ...fields,
  };
}

function connection(items, after, size) {
  const end = Number(after ?? 0) + size;
  const pageInfo = { hasNextPage: end < items.length, endCursor: String(end) };
  return { totalCount: items.length, pageInfo, nodes: items.slice(end - size, end) };
}

/** `spoil` may change a page's answer, given its nodes. */
async function github(store, pulls, spoil = (_nodes, _body) => undefined) {
  const shown = (pull, after) => ({
    ...pull,
    ...Object.fromEntries(LIST_NAMES.map((name) => [name, connection(pull[name], after, 100)])),
  });
  const forge = await loopbackForge(["GH_HOST", "GH_ENTERPRISE_TOKEN"], (asked) => {
    if (asked.url.pathname !== "/api/graphql") return { status: 404 };
    const { id, after, size, states } = JSON.parse(asked.body).variables;
    if (id)
      return {
        body: {
          data: {
            node: shown(
              pulls.find((pull) => pull.id === id),
              after,
            ),
          },
        },
      };
    const listed = pulls
      .filter(({ state }) => states?.includes(state) ?? true)
      .sort((one, other) => other.updatedAt.localeCompare(one.updatedAt));
    const pullRequests = connection(
      listed.map((pull) => shown(pull)),
      after,
      size,
    );
    const body = { data: { repository: { defaultBranchRef: { name: "main" }, pullRequests } } };
    return spoil(pullRequests.nodes, body) ?? { body };
  });
  const sync = async (input = {}) =>
    (await syncChanges(store, { source: "example/service", ...input }, forge)).repos[0];
  return { ...forge, sync, facts: async () => readFacts(await readContext(store)) };
}

test("the queries are valid by GitHub's published schema, and within its page limit", () => {
  for (const query of [PULL_REQUESTS, ...LIST_NAMES.map(restOfList)]) {
    expect(validate(query)).toEqual([]);
    expect(query).not.toMatch(/first: (?!100\b|\$size)/);
  }
});

describeStores("GitHub", (open) => {
  test("a sync is complete past 100 of anything, and the next reads only what is new", async () => {
    const store = await open();
    const large = aPull(3, {
      changedFiles: 250,
      files: times(250, (index) => ({ path: `src/${index}.ts`, additions: 2, deletions: 1 })),
      commits: times(120, (index) => ({
        commit: { oid: `abcd${1000 + index}`, committedDate: at(3) },
      })),
      reviews: [
        ...times(101, () => ({
          state: "COMMENTED",
          submittedAt: at(3.1),
          author: { __typename: "Bot", login: "helper" },
        })),
        { id: "R", state: "DISMISSED", submittedAt: at(3.5), author: user("engineer-2") },
        { state: "PENDING", submittedAt: null, author: user("engineer-3") },
      ],
      timelineItems: [
        { __typename: "ReadyForReviewEvent", createdAt: at(3.25) },
        {
          __typename: "HeadRefForcePushedEvent",
          createdAt: at(3.75),
          beforeCommit: { oid: "f".repeat(40) },
        },
        {
          __typename: "ReviewDismissedEvent",
          previousReviewState: "CHANGES_REQUESTED",
          review: { id: "R" },
        },
      ],
    });
    const pulls = times(60, (index) => (index === 2 ? large : aPull(index + 1)));
    const { sync, facts, asked } = await github(store, pulls);
    expect(await sync()).toMatchObject({ added: 60, updated: 0, warnings: [] });
    const third = (await facts())[2];
    expect(third).toMatchObject({
      lines: 750,
      botReviews: 101,
      startedAt: hour(3.25),
      reworkRounds: 1,
      reviews: [{ state: "changes-requested" }],
    });
    expect(third.change.commits).toHaveLength(121);

    asked.length = 0;
    pulls[0] = aPull(1, { title: "Renamed", updatedAt: at(500) });
    expect(await sync()).toMatchObject({ added: 0, updated: 1 });
    expect(asked).toHaveLength(1);
    expect(JSON.stringify(await readFeeds(store.sql))).not.toContain(TOKEN);
  });

  test("rate limits are waited out, also those that come as 200", async () => {
    const { sync, faults, waits } = await github(await open(), [aPull(1)]);
    const spent = {
      date: new Date(hour(0)).toUTCString(),
      "x-ratelimit-remaining": "0",
      "x-ratelimit-reset": String(hour(0.5) / 1000),
    };
    faults.push(
      {
        headers: spent,
        body: { errors: [{ type: "RATE_LIMITED", message: "API limit exceeded" }] },
      },
      { status: 403, headers: { "retry-after": "7" }, body: { message: "Slow down" } },
      { body: { errors: [{ message: "You have exceeded a secondary rate limit" }] } },
    );
    expect(await sync()).toMatchObject({ added: 1 });
    expect(waits).toEqual([1_801_000, 7000, 60_000]);
  });

  test("a page that times out or comes in part is halved, and what stays missing is unknown", async () => {
    const pulls = times(30, (index) => aPull(index + 1));
    const { sync, facts, faults } = await github(await open(), pulls, (nodes, body) => {
      if (nodes.length > 10) return { status: 502, body: "<html>" };
      const broken = nodes.find(({ number }) => number === 17);
      if (!broken) return undefined;
      broken.files = null;
      return { body: { ...body, errors: [{ message: "The diff is too large" }] } };
    });
    faults.push({ body: '{"data":{"repos' });
    expect(await sync()).toMatchObject({
      added: 30,
      warnings: [expect.stringContaining("The diff is too large")],
    });
    expect(
      (await facts()).filter(({ scope }) => scope === "unknown").map(({ key }) => key),
    ).toEqual(["example/service#17"]);
  });

  test("a sync that breaks off carries on, and misses nothing that was updated meanwhile", async () => {
    const store = await open();
    const pulls = times(60, (index) => aPull(index + 1));
    const { sync, facts, faults, asked } = await github(store, pulls);
    faults.push(undefined, ...times(6, () => ({ status: 503 })));
    expect(await sync()).toMatchObject({ added: 25, problem: expect.stringContaining("503") });
    expect(await readRepos(store.sql)).toMatchObject([
      { refreshedAt: null, problem: expect.any(String) },
    ]);

    asked.length = 0;
    pulls[0] = aPull(1, { updatedAt: at(500) });
    expect(await sync()).toMatchObject({ added: 35 });
    expect(JSON.parse(asked[0].body).variables.after).toBe("25");
    expect(await facts()).toHaveLength(60);
    expect(await readRepos(store.sql)).toMatchObject([
      { refreshedAt: expect.any(Number), problem: null },
    ]);
  });

  test("a first day limits history but not open changes, and an earlier one widens it", async () => {
    const stillOpen = aPull(1, { state: "OPEN", closedAt: null, mergedAt: null });
    const { sync, facts } = await github(await open(), [stillOpen, aPull(2), aPull(50)]);
    await sync({ since: "2026-03-04" });
    expect((await facts()).map(({ change }) => change.number)).toEqual([1, 50]);
    expect(await sync({ since: "2026-03-01" })).toMatchObject({ added: 1 });
  });

  test("a wrong token or repo is refused by name, and leaves nothing behind", async () => {
    const store = await open();
    const { sync, faults } = await github(store, []);
    faults.push({
      body: {
        data: { repository: null },
        errors: [{ type: "NOT_FOUND", message: "Could not resolve to a Repository" }],
      },
    });
    await expect(sync()).rejects.toThrow("GitHub has no repo example/service");
    vi.stubEnv("GH_ENTERPRISE_TOKEN", "expired");
    await expect(sync()).rejects.toThrow("GitHub refused the token");
    expect(await readFeeds(store.sql)).toEqual([]);
  });

  test("a running server keeps a synced repo fresh", async () => {
    const store = await open();
    const pulls = [aPull(1)];
    const { sync, facts } = await github(store, pulls);
    await sync();
    const stopper = new AbortController();
    const service = { store, log: console, refreshLedger: vi.fn(), stopping: stopper.signal };
    const keeping = keepSynced(service, { freshFor: 50 });
    pulls.push(aPull(2));
    await vi.waitFor(() => expect(service.refreshLedger).toHaveBeenCalled(), 60_000);
    stopper.abort();
    await keeping;
    expect(await facts()).toHaveLength(2);
  });
});
