import { appendFileSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { marathonRun, SAMPLE_TASK } from "@/demo/agent/runs";
import { ClaudeSession } from "@/demo/claude-code/session";
import { launchBrowser } from "@/e2e/support/browser";
import { drawn } from "@/e2e/support/pages";
import { countOf, formatBytes, formatCount } from "@/lib/format/numbers";
import { scratchMachine } from "@/scripts/product";
import { freshCopy } from "./support/fresh-copy";
import { peakMegabytes } from "./support/measure";
import { fetchAll, secondsOf } from "./support/timing";

// npm run bench -- long-log [--log FILE] [--megabytes N]
const { values } = parseArgs({
  options: { log: { type: "string" }, megabytes: { type: "string", default: "500" } },
});
const APPENDS = 5;

function generatedLog(): string {
  const session = new ClaudeSession({ windowLimit: 180_000 });
  marathonRun(session.main, SAMPLE_TASK);
  return session.files()[0]?.text ?? "";
}

const seed = values.log ? readFileSync(values.log, "utf8") : generatedLog();
const copies = Math.ceil((Number(values.megabytes) * 1e6) / Buffer.byteLength(seed));
/** A further stretch of the same thread. */
const stretch = (text: string, copy: number) =>
  freshCopy(text, copy, Math.max(0, copies - copy)).replace(
    /"sessionId":"[^"]+"/g,
    '"sessionId":"long"',
  );

const machine = scratchMachine();
const browser = await launchBrowser();
try {
  const path = machine.write(".claude/projects/long/long.jsonl", "");
  for (let copy = 1; copy <= copies; copy++) appendFileSync(path, stretch(seed, copy));
  let memory = 0;
  const first = await secondsOf(() => {
    memory = peakMegabytes(machine.home, "ingest");
  });

  const { url } = await machine.serve("--no-open");
  const callsShown = async (): Promise<number> =>
    JSON.parse(await fetchAll(`${url}/api/report`)).total.calls;
  console.log(
    `One log of ${formatBytes(copies * Buffer.byteLength(seed))}, ${formatCount(await callsShown())} calls`,
  );
  console.log(`First import: ${first.toFixed(1)} s, ${memory.toFixed(0)} MB at the peak`);
  const page = await browser.newPage();
  await page.goto(`${url}/?range=all`);
  await drawn(page);
  const call = seed.split("\n").findLast((line) => line.includes('"output_tokens"'));
  for (let appended = 1; appended <= APPENDS; appended++) {
    await sleep(3000);
    const before = await callsShown();
    const now = `"timestamp":"${new Date().toISOString()}"`;
    const line = stretch(call ?? "", copies + appended).replace(/"timestamp":"[^"]+"/, now);
    appendFileSync(path, `${line}\n`);
    const seconds = await secondsOf(() =>
      page.waitForFunction(
        (count) => document.body.textContent.includes(count),
        countOf(before + 1, "call"),
        { polling: 50 },
      ),
    );
    console.log(`An appended call shows on Overview after ${seconds.toFixed(2)} s`);
  }
} finally {
  await browser.close();
  await machine.remove();
}
