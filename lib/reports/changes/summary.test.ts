import { expect, test } from "vitest";
import { aChange, hour } from "@/lib/changes/testing";
import { writeChanges } from "@/lib/store/changes/write";
import { readContext } from "@/lib/store/context";
import { describeStores } from "@/lib/store/testing";
import summary from "./summary";

const filesIn = (...folders) =>
  folders.map((folder) => ({ path: `src/${folder}/main.ts`, additions: 1, deletions: 0 }));

describeStores("the summary of changes", (open) => {
  test("gives the abandoned share of cost, and wide against contained", async () => {
    const store = await open();
    const add = async (...changes) => {
      await writeChanges(store, changes, { now: 0 });
      return summary.run(await readContext(store), summary.input.parse({}));
    };
    const aDay = { createdAt: hour(0), closedAt: hour(24), reviews: [] };
    const merged = { ...aDay, mergedAt: hour(24) };

    const contained = await add(aChange({ ...merged, number: 1, files: filesIn("fees") }));
    expect(contained).toMatchObject({ abandonedShare: 0, wideToContained: null });

    // A day's delay is $50, and the risk of a merge $20 if contained and $200 if wide.
    const all = await add(
      aChange({ ...merged, number: 2, files: filesIn("fees", "rates") }),
      aChange({ ...aDay, number: 3, files: filesIn("fees") }),
    );
    expect(all.abandonedShare).toBeCloseTo(50 / (70 + 250 + 50));
    expect(all.wideToContained).toBeCloseTo(250 / (70 + 50));
  });
});
