import { expect, test, vi } from "vitest";
import { loopbackForge } from "@/ingest/forges/testing";
import { hour } from "@/lib/changes/testing";
import { readFacts } from "@/lib/store/changes/facts";
import { readContext } from "@/lib/store/context";
import { describeStores } from "@/lib/store/testing";
import { syncChanges } from "./sync";

const PROJECT = "/api/v4/projects/example%2Fgroup%2Fservice";
const at = (hours) => new Date(hour(hours)).toISOString();
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const note = (username, body, hours, system = true) => ({
  author: { username },
  body,
  system,
  created_at: at(hours),
});
const aDiff = (index) => ({
  new_path: `src/${index}.ts`,
  diff: "@@ -1 +1,2 @@\n--- old\n+new\n+++ new\n",
});

function aRequest(iid, fields = {}) {
  return {
    iid,
    web_url: `https://example.com/example/group/service/-/merge_requests/${iid}`,
    title: `Change ${iid}`,
    state: "merged",
    author: { username: "engineer-1" },
    ...{ created_at: at(iid), updated_at: at(iid + 9), merged_at: at(iid + 9), closed_at: null },
    ...{
      source_branch: `branch-${iid}`,
      target_branch: "main",
      commits: [],
      notes: [],
      diffs: [aDiff(0)],
    },
    ...fields,
  };
}

async function gitlab(store, requests) {
  const forge = await loopbackForge(
    ["GITLAB_HOST", "GITLAB_TOKEN"],
    ({ url: { pathname, searchParams } }) => {
      if (!pathname.startsWith(PROJECT)) return { status: 404 };
      const [, list, iid, part] = pathname.slice(PROJECT.length).split("/");
      if (!list) return { body: { default_branch: "main" } };
      const items = iid
        ? requests.find((request) => request.iid === Number(iid))[part]
        : requests
            .filter(({ updated_at }) => updated_at >= (searchParams.get("updated_after") ?? ""))
            .sort((one, other) => other.updated_at.localeCompare(one.updated_at));
      const [page, size] = [
        Number(searchParams.get("page") ?? 1),
        Number(searchParams.get("per_page")),
      ];
      if (!items || (part === "diffs" && size > 30)) return { status: 500 };
      const headers = { "x-next-page": page * size < items.length ? String(page + 1) : "" };
      return { headers, body: items.slice((page - 1) * size, page * size) };
    },
  );
  const source = `${forge.site}/example/group/service/-/merge_requests`;
  const sync = async (input = {}) =>
    (await syncChanges(store, { source, ...input }, forge)).repos[0];
  return { ...forge, sync, facts: async () => readFacts(await readContext(store)) };
}

describeStores("GitLab", (open) => {
  test("every page is read, with history from the system notes, and then only what is new", async () => {
    const busy = aRequest(1, {
      diffs: times(120, aDiff),
      commits: times(110, (index) => ({
        id: `abcd${1000 + index}`,
        created_at: at(1),
        message: "",
      })),
      notes: [
        note("engineer-2", "approved this merge request", 6),
        ...times(100, () => note("project_7_bot_ab12", "Coverage fell", 2.5, false)),
        note("engineer-1", "added 2 commits\n\n<ul>", 5),
        note("engineer-2", "Why round here?", 3, false),
        note("engineer-1", "marked this merge request as **ready**", 2),
      ],
    });
    const closed = aRequest(2, {
      state: "closed",
      merged_at: null,
      closed_at: at(5),
      diffs: [{ new_path: "a", diff: "", too_large: true }],
    });
    const requests = [busy, closed, ...times(23, (index) => aRequest(index + 3))];
    const { sync, facts, asked } = await gitlab(await open(), requests);
    expect(await sync()).toMatchObject({ repo: "example/group/service", added: 25, warnings: [] });
    const [first, second] = await facts();
    expect(first).toMatchObject({
      lines: 360,
      startedAt: hour(2),
      firstReviewAt: hour(3),
      approvedAt: hour(6),
      reworkRounds: 1,
      botReviews: 100,
    });
    expect(first.change.commits).toHaveLength(110);
    expect(second).toMatchObject({ state: "closed", lines: undefined });

    asked.length = 0;
    requests[1] = { ...closed, state: "opened", closed_at: null, updated_at: at(500) };
    expect(await sync({ source: "example/group/service" })).toMatchObject({ added: 0, updated: 1 });
    expect((await facts())[1].state).toBe("open");
    expect(asked).toHaveLength(8);
  });

  test("limits and failures are waited out, and one diff that always fails holds up nothing", async () => {
    const { sync, facts, faults, waits } = await gitlab(await open(), [
      aRequest(1, { diffs: undefined }),
      aRequest(2),
    ]);
    faults.push({ status: 429, headers: { "retry-after": "30" } }, { status: 502 }, { body: "[{" });
    expect(await sync()).toMatchObject({
      added: 2,
      warnings: ["GitLab did not give the diffs of !1."],
    });
    expect(waits.slice(0, 3)).toEqual([30_000, 500, 1000]);
    expect((await facts()).map(({ scope }) => scope)).toEqual(["unknown", "contained"]);
  });

  test("a token goes only to the host that it was set for", async () => {
    const { sync, site, asked } = await gitlab(await open(), []);
    await expect(sync({ source: `${site}/example/other` })).rejects.toThrow("no such project");
    asked.length = 0;
    vi.stubEnv("GITLAB_HOST", "");
    await expect(sync({ forge: "gitlab" })).rejects.toThrow("Set GITLAB_HOST=127.0.0.1");
    expect(asked).toEqual([]);
  });
});
