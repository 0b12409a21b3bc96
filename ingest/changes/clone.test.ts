import { expect, test } from "vitest";
import { numberOfCommit } from "@/lib/changes/change";
import { aChange, aReview, hour } from "@/lib/changes/testing";
import { readFacts } from "@/lib/store/changes/facts";
import { writeChanges } from "@/lib/store/changes/write";
import { readContext } from "@/lib/store/context";
import { describeStores } from "@/lib/store/testing";
import { scratchRepo } from "@/scripts/scratch-repo";
import { syncChanges } from "./sync";

const TEST = "def test_fee():\n    assert fee(1) == 2\n    assert fee(2) == 4\n";

function history() {
  const repo = scratchRepo();
  const { git, commit } = repo;
  git("remote", "add", "origin", "git@example.com:Example/Service.git");
  commit("Start", { "tests/test_fee.py": TEST });
  git("switch", "--create", "retry-fee");
  const first = commit("Add it", { "src/fees/retry.py": "a\nb\n" });
  commit("Fix it\n\nCo-Authored-By: Claude <noreply@anthropic.com>", {
    "tests/test_fee.py": TEST.replace("    assert fee(2) == 4\n", ""),
  });
  git("switch", "main");
  git(
    "merge",
    "--no-ff",
    "retry-fee",
    "--message",
    "Merge pull request #1 from example/retry-fee\n\nAdd a retry fee",
  );
  const squash = commit("Round fees (#2)", {
    "src/fees/round.py": "c\n",
    ".outlay/contract.yaml": "editable_files: [src/money]\n",
  });
  git("revert", "--no-edit", squash);
  git("switch", "--create", "tidy");
  commit("Tidy", { "src/tidy.py": "d\n" });
  git("switch", "main");
  git("merge", "--no-ff", "--no-edit", "tidy");
  const unnumbered = git("rev-parse", "HEAD");
  const plain = commit("Push straight to main", { "src/plain.py": "e\n" });
  return { ...repo, first, unnumbered, plain };
}

describeStores("a local clone", (open) => {
  test("gives merges and squashes with their files, guardrails and reverts, once", async () => {
    const store = await open();
    const { folder, first, commit } = history();
    const sync = async () => (await syncChanges(store, { source: folder })).repos[0];
    expect(await sync()).toMatchObject({
      repo: "example/service",
      added: 3,
      warnings: [
        expect.stringContaining("review times are unknown"),
        expect.stringContaining("3 commits"),
      ],
    });
    const [unnumbered, merge, squash] = await readFacts(await readContext(store));
    expect(unnumbered.change).toMatchObject({ title: "Merge branch 'tidy'", headBranch: "tidy" });
    expect(merge).toMatchObject({
      lines: 3,
      origin: "agent-assisted",
      reviewsKnown: false,
      startedAt: undefined,
    });
    expect(merge.change).toMatchObject({
      title: "Add a retry fee",
      headBranch: "retry-fee",
      commits: [{ id: first }, {}],
      guardrails: { assertionsWeakened: 1, testsSkipped: 0, verificationAltered: 0 },
    });
    expect(squash).toMatchObject({
      failure: { kind: "revert" },
      hasContract: true,
      reachesOutside: true,
    });

    expect(await sync()).toMatchObject({ added: 0, updated: 0 });
    commit("Another (#3)", { "src/more.py": "f\n" });
    expect(await sync()).toMatchObject({ added: 1, updated: 0 });
  });

  test.each(["clone first", "forge first"])("enriches a forge's changes: %s", async (order) => {
    const store = await open();
    const { folder, unnumbered, plain } = history();
    const merged = {
      mergedAt: hour(20),
      closedAt: hour(20),
      reviews: [aReview("engineer-2", "approved", 1)],
    };
    const typed = { repo: "example/service", reviewMinutes: 12 };
    if (order === "clone first") {
      await syncChanges(store, { source: folder });
      await writeChanges(store, [{ ...typed, number: numberOfCommit(unnumbered) }], { now: 0 });
    }
    await writeChanges(
      store,
      [
        aChange({ number: 1, ...merged }),
        aChange({ number: 2, title: "Not the squash", updatedAt: hour(99) }),
        aChange({
          ...(order === "forge first" && typed),
          number: 7,
          mergeCommit: unnumbered,
          ...merged,
        }),
        aChange({ number: 8, mergeCommit: plain, ...merged }),
      ],
      { now: hour(200) },
    );
    await syncChanges(store, { source: folder });
    const facts = await readFacts(await readContext(store));
    expect(
      facts.map(({ change, lines, reviewsKnown }) => [
        change.number,
        change.title,
        lines,
        reviewsKnown,
      ]),
    ).toEqual([
      [1, "Change 1", 3, true],
      [2, "Not the squash", undefined, false],
      [7, "Change 7", 1, true],
      [8, "Change 8", 1, true],
    ]);
    expect([facts[1].state, facts[2].change.reviewMinutes]).toEqual(["open", 12]);
    expect(facts[0]).toMatchObject({
      mergedAt: hour(20),
      change: { guardrails: { assertionsWeakened: 1 } },
    });
  });
});
