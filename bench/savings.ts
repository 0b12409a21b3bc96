import { controllerRun, SAMPLE_TASK } from "@/demo/agent/runs";
import { ClaudeSession } from "@/demo/claude-code/session";
import { importSessions } from "@/demo/test-runs";
import { ledgerOf } from "@/lib/derive/ledger";
import { reports } from "@/lib/reports";
import type { Report } from "@/lib/reports/define";
import { savingsOf } from "@/lib/savings/run-savings";
import { readContext } from "@/lib/store/context";
import { openStore } from "@/lib/store/open";
import { scratchLocation } from "@/lib/store/scratch";
import type { Store } from "@/lib/store/store";
import { currentTracer } from "@/lib/store/tracer";
import { addDays, DAY } from "@/lib/time/zone";
import { copyOfRun, fillLedger, templateRuns } from "./support/large-ledger";
import { printTime, typicalSeconds } from "./support/timing";

// npm run bench -- savings [CALLS]

const CALLS = Number(process.argv[2] ?? 100_000);
const REPEATS = 5;
const LEVERS = [
  "briefs-by-reference",
  "compact-at-increments",
  "rollover=100k",
  "scoped-reviews",
  "offload-search",
  "cache=1h",
  "model:reviewer=claude-haiku-4-5",
];
const today = new Date().toISOString().slice(0, 10);

async function time(store: Store, name: keyof typeof reports, given: object, label = "") {
  const report: Report = (await reports[name]()).default;
  const ask = async () =>
    JSON.stringify(await report.run(await readContext(store), report.input.parse(given)));
  const start = process.cpuUsage();
  const seconds = await typicalSeconds(REPEATS, ask);
  const { user, system } = process.cpuUsage(start);
  const cpu = (user + system) / 1000 / REPEATS;
  printTime(`${name} ${label} (${cpu.toFixed(0)} ms of CPU)`, seconds);
}

async function withStore(work: (store: Store) => Promise<void>) {
  const { location, remove } = await scratchLocation("sqlite");
  const store = await openStore(location);
  await work(store).finally(store.close).finally(remove);
}

await withStore(async (store) => {
  const session = new ClaudeSession();
  while (session.billed.calls < 5_000)
    controllerRun(session.main, SAMPLE_TASK, { rounds: [1, 2, 3, 1] });
  await importSessions(store, [session]);
  console.log(`One run of ${session.billed.calls} calls`);
  await time(store, "whatif", { run: session.id, lever: LEVERS }, "with every lever");
  await time(store, "levers", { run: session.id });
});

await withStore(async (store) => {
  await fillLedger(store, { calls: CALLS, people: 10 });
  const month = { since: addDays(today, -29) };
  console.log(`${CALLS} calls over a year`);
  await time(store, "whatif", { lever: LEVERS }, "with every lever");
  await time(store, "whatif", { ...month, lever: "rollover=100k" }, "for 30 days");
  await time(store, "levers", {});
  await time(store, "levers", month, "for 30 days");
  await time(store, "findings", { limit: 100 });
  await time(store, "findings", { ...month, limit: 100 }, "for 30 days");
  await time(store, "study/figures", {});
  await time(store, "study/figures", month, "for 30 days");
  await time(store, "compare", { split: addDays(today, -180), lever: LEVERS }, "around a day");

  const tracer = await currentTracer(store.sql);
  const templates = await templateRuns();
  const spent = { ledger: 0, savings: 0, calls: 0 };
  for (let copy = 0; spent.calls < 100_000; copy++) {
    const batches = copyOfRun(templates[copy % templates.length] ?? [], copy, Date.now() - DAY);
    const start = performance.now();
    const runs = await tracer.trace({ source: "claude-code", person: "", batches });
    const derived = runs.map((run) => ({ run, ledger: ledgerOf(run) }));
    const middle = performance.now();
    for (const { run, ledger } of derived) savingsOf(run, ledger, tracer);
    spent.ledger += middle - start;
    spent.savings += performance.now() - middle;
    for (const { steps } of runs.flatMap(({ threads }) => threads)) spent.calls += steps.length;
  }
  console.log(
    `Importing ${spent.calls} calls: the ledger ${spent.ledger.toFixed(0)} ms, findings and tapes ${spent.savings.toFixed(0)} ms`,
  );
});
