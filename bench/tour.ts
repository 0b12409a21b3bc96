// npm run bench -- tour [--calls 1000000] [--repeats 3]
// Times every report and action, as a command and through the API, on the demo plus that many calls.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { commands } from "@/cli/commands";
import { dashed } from "@/cli/frame/flags";
import { seedDemo } from "@/demo";
import { SETTLEMENT } from "@/demo/repos";
import { monthBefore } from "@/lib/finance/periods";
import { reports } from "@/lib/reports";
import { countCalls } from "@/lib/store/health";
import { openStore } from "@/lib/store/open";
import { monthOf } from "@/lib/time/zone";
import { scratchMachine } from "@/scripts/product";
import { teamAt } from "@/scripts/team";
import { fillLedger } from "./support/large-ledger";
import { fetchAll, typicalSeconds } from "./support/timing";
import { filesOf, questionsOf, type Step, writesOf } from "./support/tour";

const { values } = parseArgs({
  options: {
    calls: { type: "string", default: "1000000" },
    repeats: { type: "string", default: "3" },
  },
});
const CHECK_SAID_NO = 1;
const [served, typed] = [scratchMachine(), scratchMachine()];
const rows: Record<string, Record<string, number>> = {};

async function wordsOf({ route, input = {}, words }: Step) {
  if (words || !route) return words;
  const name = route.replaceAll("/", " ");
  const command = (await commands[name]?.())?.default;
  if (!command) return undefined;
  const positional = command.arguments ?? [];
  const flags = Object.entries(input)
    .filter(([field]) => !positional.includes(field))
    .map(([field, value]) => `--${dashed(field)}${value === true ? "" : `=${value}`}`);
  const given = positional.flatMap((field) => input[field] ?? []).map(String);
  return [...name.split(" "), ...given, ...flags, "--json"];
}

/** Each of these gives the work that does a step and returns its output, if it can do that step. */
async function asCommand(step: Step) {
  const words = await wordsOf(step);
  if (!words) return undefined;
  return async () => {
    const { code, stdout, stderr } = await typed.run(...words);
    if (code !== 0 && code !== CHECK_SAID_NO) throw new Error(`${words.join(" ")}: ${stderr}`);
    return stdout;
  };
}

function asRequest({ route, input = {} }: Step, url: string, cookie: string) {
  if (!route) return undefined;
  const query = new URLSearchParams(Object.entries(input).map(([key, value]) => [key, `${value}`]));
  const post = { method: "POST", body: JSON.stringify(input), headers: { cookie } };
  return route in reports
    ? () => fetchAll(`${url}/api/${route}?${query}`, { headers: { cookie } })
    : () => fetchAll(`${url}/api/${route}`, post);
}

type Work = (() => Promise<string>) | undefined;

async function time(column: string, steps: Step[], workOf: (step: Step) => Work | Promise<Work>) {
  let output = "{}";
  for (const step of steps) {
    const id = step.takesId && JSON.parse(output).id;
    const work = await workOf(id ? { ...step, input: { id } } : step);
    if (!work) continue;
    const repeats = step.route && step.route in reports ? Number(values.repeats) : 1;
    const seconds = await typicalSeconds(repeats, async () => {
      output = await work();
    });
    const name = step.route ?? String(step.words?.join(" "));
    rows[name] = { ...rows[name], [column]: Math.round(seconds * 1000) };
  }
}

try {
  const store = await openStore(join(served.home, "data", "outlay.db"));
  await seedDemo(store, Date.now());
  await fillLedger(store, { calls: Number(values.calls), people: 20 });
  console.log(`${await countCalls(store.sql)} calls. Times are in milliseconds.`);
  await store.close();

  const setUp = await served.serve("serve", "--accounts");
  const team = await teamAt(setUp);
  await team.join("member", "member");
  await setUp.stop();
  cpSync(served.home, typed.home, { recursive: true });
  const { rows: runs } = await typed.json("runs", "--project", "settlement");
  const { changes } = await typed.json("changes", "list", "--repo", SETTLEMENT.name);
  const sights = {
    run: runs[0].id,
    change: `${changes[0].repo}#${changes[0].number}`,
    month: monthBefore(monthOf(new Date().toISOString())),
    email: "member@example.com",
  };
  for (const [name, text] of Object.entries(filesOf(sights))) typed.write(name, text);
  const steps = [...questionsOf(sights), ...writesOf(sights)];

  await time("command", steps, asCommand);
  const { url } = await served.serve("serve", "--accounts");
  await time("API", steps, (step) => asRequest(step, url, team.admin));
} finally {
  console.table(rows);
  await Promise.all([served.remove(), typed.remove()]);
}
