import { importLogs } from "@/ingest/import-logs";
import { formatChange, formatTokens } from "@/lib/format/numbers";
import { weigh } from "@/lib/ledger/tokens";
import { reshape } from "@/lib/replay/cache";
import { windowAfterReset } from "@/lib/replay/reset";
import { replaySettings } from "@/lib/replay/settings";
import type { TapeCall } from "@/lib/replay/tape";
import { quantile } from "@/lib/stats/quantiles";
import { readContext } from "@/lib/store/context";
import { openStore } from "@/lib/store/open";
import { readTapes } from "@/lib/store/savings/tapes";
import { scratchLocation } from "@/lib/store/scratch";

// npm run bench -- resets FOLDER...
// Holds the replay's reset against each compaction in real logs.

const LATER_CALLS = 10;
const settings = replaySettings.parse({});
const pairs = new Map<string, { replayed: number; actual: number }[]>();

function note(name: string, replayed: number, actual: number): void {
  pairs.set(name, [...(pairs.get(name) ?? []), { replayed, actual }]);
}

function check(calls: TapeCall[], index: number, weights: Parameters<typeof weigh>[1]): void {
  const [before, after] = [calls[index - 1], calls[index]];
  if (!before || !after?.compacted || !after.counted) return;
  const window = windowAfterReset(before.baseline, settings);
  if (before.context - window < settings.leastResetTokens) return;
  note("Window after the reset", window, after.context);
  note("Tokens freed", before.context - window, before.context - after.context);
  const first = reshape(after, window, before.baseline);
  note("First call, in input-equivalents", weigh(first, weights), weigh(after, weights));

  // A replay assumes that the work goes on as before, but an agent reads again what it lost.
  const around = calls.slice(Math.max(0, index - 1 - LATER_CALLS), index + LATER_CALLS + 1);
  const [earlier, later] = [around[0], around.at(-1)];
  const isClear = around.filter(({ compacted }) => compacted).length === 1;
  if (!earlier || !later || !isClear || around.length < 2 * LATER_CALLS + 2) return;
  const unreset = before.context + (before.context - earlier.context);
  note(
    `Tokens still freed ${LATER_CALLS} calls later`,
    before.context - window,
    unreset - later.context,
  );
}

const { location, remove } = await scratchLocation("sqlite");
const store = await openStore(location);
await importLogs(store, { paths: process.argv.slice(2) });
const { weights } = (await readContext(store)).settings;
for await (const { threads } of readTapes(store.sql, { zone: "UTC" })) {
  for (const { calls } of threads) for (const index of calls.keys()) check(calls, index, weights);
}
await store.close();
await remove();

console.table(
  [...pairs].map(([measure, all]) => {
    const errors = all.map(({ replayed, actual }) => replayed / actual - 1);
    const typical = (side: "replayed" | "actual") =>
      formatTokens(
        quantile(
          all.map((pair) => pair[side]),
          0.5,
        ),
      );
    const error = (share: number) => formatChange(quantile(errors, share));
    return {
      measure,
      compactions: all.length,
      replayed: typical("replayed"),
      actual: typical("actual"),
      "median error": error(0.5),
      "middle 80%": `${error(0.1)} to ${error(0.9)}`,
    };
  }),
);
