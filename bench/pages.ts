// npm run bench -- pages [--calls 1000000] [--store FILE] [--repeats 3] [--only PATH]
// Times every page from navigation to drawn, and each report that it asks for: alone, and
// "at first", when no cache held it and it waited its turn among the page's other requests.
import { copyFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Browser } from "playwright";
import { launchBrowser } from "@/e2e/support/browser";
import { drawn, firstDetail, PAGE_LINKS } from "@/e2e/support/pages";
import { formatCount } from "@/lib/format/numbers";
import { median } from "@/lib/stats/quantiles";
import { openStore } from "@/lib/store/open";
import { scratchMachine } from "@/scripts/product";
import { fillLedger } from "./support/large-ledger";
import { fetchAll, printTime, typicalSeconds } from "./support/timing";

const { values: options } = parseArgs({
  options: {
    calls: { type: "string", default: "1000000" },
    store: { type: "string" },
    repeats: { type: "string", default: "3" },
    only: { type: "string", default: "" },
  },
});
const repeats = Number(options.repeats);

const DEFAULT_VIEWS = PAGE_LINKS.map(({ path }) => path);
const FILTERED_VIEWS = [
  "/?range=all",
  "/?range=all&person=engineer-1",
  "/spend?range=all",
  "/spend?range=all&project=project-1",
  "/spend?range=all&role=reviewer&component=search",
  "/spend?range=all&tool=Read",
];

/** Each visit starts in a new browser profile, so nothing is cached until it reloads. */
async function visit(browser: Browser, url: string, view: string) {
  const page = await browser.newPage();
  await page.goto(new URL(view, url).href, { waitUntil: "commit" });
  const ms = await drawn(page);
  const asked = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter(({ name }) => new URL(name).pathname.startsWith("/api/"))
      .map(({ name, duration }) => ({ address: name, firstMs: duration })),
  );
  const detail = await firstDetail(page, view);
  await page.reload({ waitUntil: "commit" });
  const reloadMs = await drawn(page);
  await page.close();
  return { ms, reloadMs, asked, detail };
}

const timed = new Set<string>();

async function timeViews(browser: Browser, url: string, views: string[]): Promise<void> {
  for (const view of views.filter((each) => each.startsWith(options.only))) {
    const first = await visit(browser, url, view);
    const visits = [first];
    while (visits.length < repeats) visits.push(await visit(browser, url, view));
    const reloaded = formatCount(median(visits.map(({ reloadMs }) => reloadMs)));
    const seconds = median(visits.map(({ ms }) => ms / 1000)) ?? Number.NaN;
    printTime(`page ${view}  (reloaded ${reloaded} ms)`, seconds);
    for (const { address, firstMs } of first.asked) {
      if (timed.has(address)) continue;
      timed.add(address);
      const seconds = await typicalSeconds(repeats, () => fetchAll(address));
      const { pathname, search } = new URL(address);
      printTime(`    ${pathname}${search}  (at first ${formatCount(firstMs)} ms)`, seconds);
    }
    if (first.detail) await timeViews(browser, url, [first.detail]);
  }
}

async function makeLargeStore(file: string): Promise<void> {
  if (options.store) return copyFileSync(options.store, file);
  const store = await openStore(file);
  await fillLedger(store, { calls: Number(options.calls), people: 20 });
  await store.close();
}

async function timeServer(browser: Browser, command: string[], views: string[]): Promise<void> {
  const server = await machine.serve(...command);
  const { calls } = JSON.parse(await fetchAll(new URL("/api/status", server.url).href));
  console.log(`\noutlay ${command[0]}, ${formatCount(calls)} calls, median of ${repeats}`);
  await timeViews(browser, server.url, views);
  await server.stop();
}

const machine = scratchMachine();
const browser = await launchBrowser();
try {
  await timeServer(browser, ["demo", "--no-open"], DEFAULT_VIEWS);
  await makeLargeStore(machine.write("data/outlay.db", ""));
  await timeServer(browser, ["serve"], [...DEFAULT_VIEWS, ...FILTERED_VIEWS]);
} finally {
  await browser.close();
  await machine.remove();
}
