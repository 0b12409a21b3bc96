// npm run bench -- finance [--calls 1000000] [--people 20] [--store FILE] [--repeats 5]
// Times a year's statement through the API and the command, as its set-up grows.
import { copyFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { formatCount } from "@/lib/format/numbers";
import { openStore } from "@/lib/store/open";
import { addDays } from "@/lib/time/zone";
import { scratchMachine } from "@/scripts/product";
import { fillLedger } from "./support/large-ledger";
import { fetchAll, printTime, typicalSeconds } from "./support/timing";

const { values: options } = parseArgs({
  options: {
    calls: { type: "string", default: "1000000" },
    people: { type: "string", default: "20" },
    store: { type: "string" },
    repeats: { type: "string", default: "5" },
  },
});
const since = addDays(new Date().toISOString().slice(0, 10), -365);
const year = `finance?since=${since}`;

/** Each seat starts on a day of its own, which cuts months into pieces that are summed by day. */
function billingOf(people: string[]) {
  const plan = { name: "Max", source: "claude-code", monthlyPrice: 200, currency: "GBP" };
  const fromOf = (index: number) => addDays(since, Math.floor((index * 300) / people.length));
  return {
    currency: "GBP",
    usdPer: { GBP: 1.35 },
    plans: people.map((person, index) => ({ ...plan, person, from: fromOf(index) })),
    groups: [{ name: "Client", projects: ["project-1*"] }],
    budgets: [{ amount: 5000 }, { amount: 2000, of: "apiEquivalent", group: "Client" }],
  };
}

async function time(name: string, work: () => unknown): Promise<void> {
  printTime(name, await typicalSeconds(Number(options.repeats), work));
}

const machine = scratchMachine();
try {
  const file = machine.write("data/outlay.db", "");
  if (options.store) copyFileSync(options.store, file);
  else {
    const store = await openStore(file);
    await fillLedger(store, { calls: Number(options.calls), people: Number(options.people) });
    await store.close();
  }
  const { url } = await machine.serve("serve");
  const get = (path: string) => fetchAll(new URL(`/api/${path}`, url).href);
  const { sources, months } = JSON.parse(await get("finance/billing"));
  const people: string[] = sources[0].people;
  const { total } = JSON.parse(await get(year));
  console.log(`${formatCount(total.calls)} calls by ${people.length} people in a year`);

  await time("the year, with no plans", () => get(year));
  await machine.json("config", "set", "finance", JSON.stringify(billingOf(people)));
  await time("the year, with a plan for each person", () => get(year));
  await time("the same as the page asks for it", () =>
    get(year.replace("finance", "finance/brief")),
  );
  await time("one month", () => get(`finance?month=${months.at(-2)}`));
  await time("the choices of the page", () => get("finance/billing"));
  for (const month of months.slice(0, -1)) await machine.json("finance", "close", month);
  await time("the year, with its months closed", () => get(year));
  for (const format of ["xlsx", "focus", "html"]) {
    await time(`the year as ${format}`, () => get(`${year}&format=${format}`));
  }
  await time("the year from the command", () => machine.json("finance", "--since", since));
} finally {
  await machine.remove();
}
