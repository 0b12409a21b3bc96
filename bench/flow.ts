import { join } from "node:path";
import { parseArgs } from "node:util";
import { formatCount } from "@/lib/format/numbers";
import { seededRandom } from "@/lib/stats/random";
import { writeChanges } from "@/lib/store/changes/write";
import { openStore } from "@/lib/store/open";
import { addDays } from "@/lib/time/zone";
import { scratchMachine } from "@/scripts/product";
import { SIMULATED_REPO as repo, simulatedChanges } from "./support/simulated-changes";
import { fetchAll, printTime, secondsOf, typicalSeconds } from "./support/timing";

// Times flow, the gate and pilots on one repo with a year of changes. Run `npm run build` first.
const { values } = parseArgs({ options: { changes: { type: "string", default: "20000" } } });
const count = Number(values.changes);

const now = Date.now();
const daysAgo = (days: number) => addDays(new Date(now).toISOString().slice(0, 10), -days);
const period = (first: number, last: number) => ({ from: daysAgo(first), to: daysAgo(last) });
const PILOTS = {
  month: { baseline: period(90, 63), trial: period(62, 35) },
  year: { baseline: period(365, 201), trial: period(200, 35) },
};
const QUESTIONS = {
  flow: `flow?repo=${repo}`,
  "flow, as of a past day": `flow?repo=${repo}&asOf=${daysAgo(30)}`,
  gate: `gate?repo=${repo}`,
  "pilot status, two periods of four weeks": "pilot/status?name=month",
  "pilot status, periods that span the year": "pilot/status?name=year",
};

const machine = scratchMachine();
try {
  const store = await openStore(join(machine.home, "data", "outlay.db"));
  const batch = { period: period(365, 1), count, firstNumber: 1, reviewers: 150 };
  await writeChanges(store, simulatedChanges(seededRandom(1), batch), { now });
  await store.close();
  for (const [name, periods] of Object.entries(PILOTS)) {
    const file = machine.write("pilot.json", JSON.stringify({ name, repo, ...periods }));
    await machine.json("pilot", "create", file);
  }
  console.log(`${formatCount(count)} changes`);
  printTime("outlay gate", await typicalSeconds(3, () => machine.run("gate")));
  const { url } = await machine.serve("serve");
  await fetchAll(`${url}/api/status`);
  printTime(
    "API: the first read after a start",
    await secondsOf(() => fetchAll(`${url}/api/gate`)),
  );
  for (const [name, path] of Object.entries(QUESTIONS)) {
    printTime(`API: ${name}`, await typicalSeconds(7, () => fetchAll(`${url}/api/${path}`)));
  }
} finally {
  await machine.remove();
}
