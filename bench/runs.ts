import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "playwright";
import { writeLogs } from "@/demo/agent/logs";
import { ClaudeSession } from "@/demo/claude-code/session";
import { findChromium } from "@/e2e/support/chromium";
import { drawn } from "@/e2e/support/pages";
import { openStore } from "@/lib/store/open";
import { scratchMachine } from "@/scripts/product";
import { fillLedger } from "./support/large-ledger";
import { fetchAll, printTime, secondsOf, typicalSeconds } from "./support/timing";

const { values } = parseArgs({
  options: {
    calls: { type: "string", default: "1000000" },
    "run-calls": { type: "string", default: "5000" },
  },
});
const REPEATS = 5;

/** The hardest run to draw: most of its calls are in one thread, among hundreds of workers. */
function longRun(calls: number): ClaudeSession {
  const session = new ClaudeSession({ id: "long", windowLimit: 400_000 });
  const { main, dice, billed } = session;
  main.prompt("Work through the backlog. ");
  while (billed.calls < calls) {
    const target = `src/file-${dice.between(1, 90)}.ts`;
    const does = dice.pick(["read", "search", "edit", "shell"] as const);
    main.call({ thinking: 80, text: 30, uses: [{ does, target, resultTokens: dice.around(300) }] });
    if (!dice.chance(0.04)) continue;
    const description = dice.pick(["Implement it", "Review it", "Address review findings"]);
    main.dispatch({ description }, () => {});
  }
  return session;
}

const machine = scratchMachine();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  writeLogs(join(machine.home, "logs"), longRun(Number(values["run-calls"])).files());
  await machine.json("ingest", "logs");
  const store = await openStore(join(machine.home, "data", "outlay.db"));
  await fillLedger(store, { calls: Number(values.calls), people: 20 });
  await store.close();
  const { url } = await machine.serve("serve");
  const since = new Date(Date.now() - 30 * 86_400_000).toISOString().slice(0, 10);

  printTime("run?run=long, first time", await secondsOf(() => fetchAll(`${url}/api/run?run=long`)));
  for (const path of [
    `runs?since=${since}`,
    "runs",
    "runs?sort=endedAt",
    "runs?search=project-3",
    "runs?role=reviewer",
    "runs?component=search",
    "runs?format=csv",
    "run?run=long",
    "calls?run=long",
    "items?run=long",
  ]) {
    printTime(path, await typicalSeconds(REPEATS, () => fetchAll(`${url}/api/${path}`)));
  }
  const page = await browser.newPage();
  for (const path of ["/runs", "/runs/long"]) {
    const draw = () => page.goto(url + path).then(() => drawn(page));
    printTime(`page ${path}, drawn`, await typicalSeconds(REPEATS, draw));
  }
} finally {
  await browser.close();
  await machine.remove();
}
