import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { writeLogs } from "@/demo/agent/logs";
import { generateTangledLogs } from "@/demo/claude-code/generate";
import { addTokens, noTokens } from "@/lib/ledger/tokens";
import { distrustLedger } from "@/lib/store/ledger/upkeep";
import { sumSpend } from "@/lib/store/spend";
import { describeStores } from "@/lib/store/testing";
import { systemZone } from "@/lib/time/zone";
import { withScratch } from "./files/scratch";
import { importLogs } from "./import-logs";
import { updateLedger } from "./update-ledger";

/** All that the ledger holds, without the family numbers, which depend on the order of arrival. */
async function ledgerIn({ sql }) {
  const plain = (rows) => rows.map(({ family, position, ...row }) => JSON.stringify(row)).sort();
  const tables = ["Run", "Slice", "SliceComponents", "RollUp", "RollUpComponents"];
  return Promise.all(
    tables.map(async (name) => plain(await sql.selectFrom(name).selectAll().execute())),
  );
}

const passes = fc.array(
  fc.record({
    file: fc.nat(),
    /** The share of the file that has been written, which can end inside a line. */
    written: fc.double({ min: 0.05, max: 1, noNaN: true }),
    isElsewhere: fc.boolean(),
  }),
  { minLength: 4, maxLength: 14 },
);

describeStores("importing", (open, dialect) => {
  async function check(seed, pieces, lastOrder) {
    const { files, billed } = generateTangledLogs(seed);
    const logs = files.filter(({ path }) => path.endsWith(".jsonl"));
    const [whole, piecemeal] = [await open(), await open()];
    await withScratch(async (scratch) => {
      const folders = ["here", "elsewhere"].map((name) => join(scratch(), name));
      for (const folder of folders) writeLogs(folder, files);
      const summary = await importLogs(whole, { paths: [folders[0]] });
      expect(summary.calls.added).toBe(billed.calls);

      const send = ({ path, text }, written, folder) => {
        const cut = { path, text: text.slice(0, Math.ceil(text.length * written)) };
        return importLogs(piecemeal, { paths: [...writeLogs(folder, [cut]), anchor] });
      };
      // An import in which nothing can be read is refused, so each also names one whole log.
      const anchor = writeLogs(join(scratch(), "anchor"), files).findLast((path) =>
        path.endsWith(".jsonl"),
      );
      const sendPieces = async (some) => {
        for (const { file, written, isElsewhere } of some) {
          await send(logs[file % logs.length], written, folders[Number(isElsewhere)]);
        }
      };
      await sendPieces(pieces.slice(2));
      const [shuffled] = await fc.sample(fc.shuffledSubarray(logs, { minLength: logs.length }), {
        seed: lastOrder,
        numRuns: 1,
      });
      for (const log of shuffled) await send(log, 1, folders[0]);
      await sendPieces(pieces.slice(0, 2));
    });

    const spend = await sumSpend(piecemeal.sql, ["role"], { zone: "UTC" });
    const tokens = noTokens();
    for (const row of spend) addTokens(tokens, row.tokens);
    expect({ tokens, calls: spend.reduce((sum, row) => sum + row.calls, 0) }).toEqual(billed);
    const expected = await ledgerIn(whole);
    expect(await ledgerIn(piecemeal)).toEqual(expected);
    await piecemeal.write((transaction) => distrustLedger(transaction, systemZone()));
    await updateLedger(piecemeal);
    expect(await ledgerIn(piecemeal)).toEqual(expected);
  }

  test("logs permuted, split, truncated and repeated equal one import, and a rebuild", async () => {
    const numRuns = dialect === "sqlite" ? 12 : 3;
    await fc.assert(fc.property(fc.nat(10_000), passes, fc.nat(), check), {
      seed: 2,
      numRuns,
      endOnFailure: true,
    });
  });
});
