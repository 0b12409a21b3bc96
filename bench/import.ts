import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { generateClaudeLogs } from "@/demo/claude-code/generate";
import { generateCodexLogs } from "@/demo/codex/generate";
import { formatBytes, formatCount } from "@/lib/format/numbers";
import { median } from "@/lib/stats/quantiles";
import { forgetStore, peakMegabytes, timeOutlay, timeScript } from "./support/measure";
import { logsIn, multiply } from "./support/multiply";
import { installPeer, PEER } from "./support/peer";

// npm run bench -- import [--source claude|codex] [--logs FOLDER] [--times N] [--people N] [--repeats N]
const { values } = parseArgs({
  options: {
    source: { type: "string", default: "claude" },
    logs: { type: "string" },
    times: { type: "string", default: "4" },
    people: { type: "string", default: "1" },
    repeats: { type: "string", default: "5" },
  },
});
const SOURCES = new Map([
  ["claude", { folder: ".claude/projects", generate: generateClaudeLogs }],
  ["codex", { folder: ".codex/sessions", generate: generateCodexLogs }],
]);
const source = SOURCES.get(values.source);
if (!source) throw new Error("--source is claude or codex");
const people = Number(values.people);

const home = mkdtempSync(join(tmpdir(), "outlay-bench-"));
const folderOf = (copy: number) => join(home, source.folder, `person-${copy % people}`);
const peer = installPeer();
const typical = (seconds: number[]) => median(seconds) ?? Number.NaN;

function firstImport(): number {
  forgetStore(home);
  if (people === 1) return timeOutlay(home, "ingest").seconds;
  const each = Array.from({ length: people }, (_, person) =>
    timeOutlay(home, "ingest", folderOf(person), "--person", `engineer-${person + 1}`),
  );
  return each.reduce((sum, { seconds }) => sum + seconds, 0);
}

try {
  const logs = values.logs ? logsIn(values.logs) : source.generate({ runs: 500 }).files;
  const bytes = multiply(logs, Number(values.times), (copy) => join(folderOf(copy), String(copy)));
  forgetStore(home);
  const memory = peakMegabytes(home, "ingest");
  // In turns, so that a busy moment slows all three alike.
  const rounds = Array.from({ length: Number(values.repeats) }, () => ({
    peer: timeScript(home, peer, values.source, "daily", "--json", "--offline"),
    first: firstImport(),
    again: timeOutlay(home, "report", "--by", "day", "--json"),
  }));
  const rebuild = timeOutlay(home, "doctor", "--rebuild").seconds;
  const peerSeconds = typical(rounds.map((round) => round.peer.seconds));
  const row = (seconds: number) => ({
    seconds: Number(seconds.toFixed(2)),
    ratio: Number((seconds / peerSeconds).toFixed(2)),
  });
  const { total } = JSON.parse(rounds[0]?.again.stdout ?? "{}");
  console.log(`${formatBytes(bytes)} of logs, ${formatCount(total.calls)} calls`);
  console.table({
    [PEER]: row(peerSeconds),
    "first import": row(typical(rounds.map((round) => round.first))),
    "report, nothing new": row(typical(rounds.map((round) => round.again.seconds))),
    rebuild: row(rebuild),
  });
  console.log(`Peak memory of the first import: ${memory.toFixed(0)} MB`);
} finally {
  rmSync(home, { recursive: true });
}
