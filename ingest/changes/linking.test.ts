import { expect, test } from "vitest";
import { commit, openChange } from "@/demo/agent/habits";
import { ClaudeSession } from "@/demo/claude-code/session";
import { importSessions } from "@/demo/test-runs";
import { updateLedger } from "@/ingest/update-ledger";
import forget from "@/lib/actions/changes/forget";
import link from "@/lib/actions/changes/link";
import resetLinks from "@/lib/actions/changes/reset-links";
import setSetting from "@/lib/actions/settings/set";
import { aChange, aReview, hour } from "@/lib/changes/testing";
import list from "@/lib/reports/changes/list";
import ofRun from "@/lib/reports/changes/of-run";
import summary from "@/lib/reports/changes/summary";
import unlinked from "@/lib/reports/changes/unlinked";
import report from "@/lib/reports/spend/report";
import { writeChanges } from "@/lib/store/changes/write";
import { readContext } from "@/lib/store/context";
import { readStaleFamilies } from "@/lib/store/ledger/upkeep";
import { describeStores } from "@/lib/store/testing";

const REPO = "example/service";
const merged = (hours) => ({ mergedAt: hour(hours), closedAt: hour(hours) });
const think = (agent) => agent.call({ text: 50 });

let seed = 0;
function aRun(work, options = {}) {
  const session = new ClaudeSession({
    seed: ++seed,
    at: hour(1),
    folder: "/srv/service",
    ...options,
  });
  session.main.prompt("Go. ");
  work(session.main);
  return session;
}

describeStores("linking", (open) => {
  async function start(sessions, changes, order = "logs first") {
    const store = await open();
    const ask = async (question, input = {}) => {
      const result = await question.run(await readContext(store), question.input.parse(input));
      await updateLedger(store);
      return result;
    };
    const steps = [
      () => importSessions(store, sessions),
      () => writeChanges(store, changes, { now: 0 }),
    ];
    for (const step of order === "logs first" ? steps : steps.reverse()) await step();
    await updateLedger(store);
    /** Calls by change number and rule. Every dollar must be counted once. */
    async function linksOf({ id }) {
      const { changes, unlinkedUsd } = await ask(list);
      const linkedUsd = changes.reduce((sum, { tokenUsd }) => sum + tokenUsd, 0);
      expect(linkedUsd + unlinkedUsd).toBeCloseTo((await ask(report)).total.usd, 9);
      const { links } = await ask(ofRun, { run: id });
      return Object.fromEntries(
        links.map(({ change, calls, evidence }) => [
          change.replace(REPO, "") || "none",
          change
            ? evidence
                .map((each) => `${each.calls} ${each.rule}`)
                .sort()
                .join(", ")
            : calls,
        ]),
      );
    }
    return { store, ask, linksOf };
  }

  test.each(["logs first", "changes first"])("by what the run went on to do: %s", async (order) => {
    const run = aRun((agent) => {
      agent.dispatch({ description: "Implement the fee" }, think);
      commit(agent, "0badbad");
      commit(agent, "aaaaaaa");
      think(agent);
      openChange(agent, REPO, 99);
      agent.call({
        uses: [
          { does: "shell", target: "gh pr view 1", output: `https://github.com/${REPO}/pull/1` },
        ],
      });
      openChange(agent, "Example/Service", 2);
      agent.dispatch({ description: "Implement the rate" }, (worker) =>
        openChange(worker, REPO, 3),
      );
      think(agent);
    });
    const changes = [
      aChange({ number: 1, commits: [{ id: "a".repeat(40) }] }),
      aChange({ number: 2, headBranch: "main" }),
      aChange({ number: 3 }),
      aChange({ number: 4, createdAt: hour(5), commits: [{ id: "a".repeat(40) }] }),
    ];
    const { linksOf } = await start([run], changes, order);
    expect(await linksOf(run)).toEqual({
      "#1": "2 dispatch, 3 commit",
      "#2": "2 created",
      "#3": "1 created, 2 dispatch",
      none: 3,
    });
  });

  test("by branch until it closes, and as rework after the first human review", async () => {
    const run = aRun(
      (agent) => {
        for (const hours of [1, 3, 6, 12]) {
          agent.clock = hour(hours);
          think(agent);
        }
      },
      { branch: "fees" },
    );
    const reviews = [
      aReview("helper[bot]", "commented", 0.5),
      aReview("engineer-2", "commented", 2),
    ];
    const { linksOf, ask } = await start(
      [run],
      [
        aChange({ number: 1, headBranch: "fees", reviews, reworkMinutes: 0, ...merged(4) }),
        aChange({ number: 2, headBranch: "fees", closedAt: hour(10) }),
        aChange({ repo: "example/other", headBranch: "fees" }),
      ],
    );
    expect(await linksOf(run)).toEqual({ "#1": "2 branch", "#2": "1 branch", none: 1 });
    const [abandoned, accepted] = (await ask(list, { repo: REPO })).changes;
    expect(Math.min(accepted.cost.generation, accepted.cost.rework)).toBeGreaterThan(0);
    expect(accepted.cost.generation + accepted.cost.rework).toBeCloseTo(accepted.tokenUsd);
    const { tokenUsdPerAccepted, byOrigin, trend } = await ask(summary, { repo: REPO, tz: "UTC" });
    expect(tokenUsdPerAccepted).toBeCloseTo(accepted.tokenUsd + abandoned.tokenUsd);
    expect(byOrigin).toMatchObject([{ key: "agent-assisted", accepted: 1, abandoned: 1 }]);
    expect(trend.points).toMatchObject([{ period: "2026-03-02", tokenUsdPerAccepted }]);
  });

  test.each(["logs first", "changes first"])(
    "a project's repo is learnt, or named: %s",
    async (order) => {
      const opener = aRun((agent) => openChange(agent, REPO, 1), { folder: "/srv/checkout" });
      const sibling = aRun(think, { folder: "/srv/checkout", branch: "fees" });
      const stranger = aRun(think, { folder: "/srv/elsewhere", branch: "fees" });
      const { linksOf, ask } = await start(
        [sibling, opener, stranger],
        [aChange({ headBranch: "fees" })],
        order,
      );
      expect(await linksOf(sibling)).toEqual({ "#1": "1 branch" });
      expect(await ask(unlinked)).toMatchObject({
        projects: [{ project: "elsewhere", repos: [] }],
        runs: [{ run: stranger.id, suggestions: [{ reasons: ["its branch has the same name"] }] }],
      });
      await ask(setSetting, { key: ["changes", "projects", "elsewhere"], value: REPO });
      expect(await linksOf(stranger)).toEqual({ "#1": "1 branch" });
    },
  );

  test("a repo named like the folder is learnt, though a setting names another", async () => {
    const sibling = aRun(think, { branch: "fees" });
    const { store, linksOf, ask } = await start([], [aChange({ headBranch: "fees" })]);
    await ask(setSetting, { key: ["changes", "projects", "service"], value: "example/other" });
    await importSessions(store, [sibling, aRun((agent) => openChange(agent, REPO, 1))]);
    expect(await linksOf(sibling)).toEqual({ "#1": "1 branch" });
  });

  test.each(["together", "first", "last"])(
    "a run that opens a change elsewhere also learns its folder's repo: %s",
    async (order) => {
      const opener = aRun((agent) => openChange(agent, REPO, 1));
      const visitor = aRun((agent) => openChange(agent, "example/library", 5), { branch: "fees" });
      const { store, linksOf } = await start([], [aChange({ headBranch: "fees" })]);
      const imports = {
        together: [[opener, visitor]],
        first: [[visitor], [opener]],
        last: [[opener], [visitor]],
      };
      for (const sessions of imports[order]) await importSessions(store, sessions);
      expect(await linksOf(visitor)).toEqual({ "#1": "1 branch" });
    },
  );

  test("a suggestion is taken, corrected and undone", async () => {
    const run = aRun(
      (agent) => {
        agent.call({ uses: [{ does: "edit", target: "src/fee.ts" }] });
        agent.clock = hour(3);
        think(agent);
      },
      { title: "Look into partner fees" },
    );
    const { linksOf, ask, store } = await start(
      [run],
      [
        aChange({ number: 1, createdAt: hour(30), files: [{ path: "src/fee.ts" }] }),
        aChange({ number: 2, createdAt: hour(4), title: "Round partner fees" }),
        aChange({ number: 3, createdAt: hour(4), author: { login: "someone-else" } }),
      ],
    );
    const { suggestions } = (await ask(unlinked)).runs[0];
    expect(suggestions.map(({ change }) => change)).toEqual([`${REPO}#1`, `${REPO}#2`]);

    await ask(link, { run: run.id.slice(0, 8), change: `${REPO}#1` });
    await ask(link, {
      run: run.id,
      change: `${REPO}#2`,
      from: `${REPO}#1`,
      since: "2026-03-02T02:00:00Z",
    });
    expect(await linksOf(run)).toEqual({ "#1": "1 user", "#2": "1 user" });
    await expect(ask(link, { run: run.id, change: `${REPO}#7` })).rejects.toThrow("no change");

    await writeChanges(store, [aChange({ number: 8, headBranch: "unrelated" })], { now: 0 });
    expect(await readStaleFamilies(store.sql)).toEqual([]);
    await ask(resetLinks, { run: run.id });
    expect(await linksOf(run)).toEqual({ none: 2 });
    await ask(link, { run: run.id, change: `${REPO}#1` });
    await ask(forget, { repo: REPO, confirm: true });
    expect(await linksOf(run)).toEqual({ none: 2 });
  });

  test("a day that bounds a link by hand is whole, in the configured zone", async () => {
    const run = aRun((agent) => {
      for (const hours of [1, 12, 14, 16]) {
        agent.clock = hour(hours);
        think(agent);
      }
    });
    const { linksOf, ask } = await start([run], [aChange({ number: 1 }), aChange({ number: 2 })]);
    await ask(setSetting, { key: "timeZone", value: "Asia/Tokyo" });
    await ask(link, { run: run.id, change: `${REPO}#2`, since: "2026-03-03" });
    await ask(link, { run: run.id, change: `${REPO}#1`, since: "2026-03-02", until: "2026-03-02" });
    expect(await linksOf(run)).toEqual({ "#1": "3 user", "#2": "1 user" });
  });

  test("unlinked spend lists every run when asked, and refuses a repo that nothing names", async () => {
    const { ask } = await start(
      Array.from({ length: 201 }, () => aRun(think)),
      [],
    );
    const { runs, unlinkedUsd } = await ask(unlinked, unlinked.csvDefaults);
    expect(runs).toHaveLength(201);
    expect(runs.reduce((sum, { usd }) => sum + usd, 0)).toBeCloseTo(unlinkedUsd, 9);
    expect(unlinked.table(await ask(unlinked)).notes[0]).toContain("Showing 20 of 201");
    expect((await ask(unlinked, { repo: REPO })).runCount).toBe(201);
    await expect(ask(unlinked, { repo: "example/typo" })).rejects.toThrow("No change of");
  });
});
