import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { sql as raw } from "kysely";
import { sendBatches } from "@/ingest/push/send";
import { formatBytes, formatCount } from "@/lib/format/numbers";
import { quantile } from "@/lib/stats/quantiles";
import { checkStore, countCalls, countStaleSessions } from "@/lib/store/health";
import { openStore } from "@/lib/store/open";
import { scratchLocation, testedDialects } from "@/lib/store/scratch";
import { writeUserSettings } from "@/lib/store/settings";
import type { Store } from "@/lib/store/store";
import { DAY } from "@/lib/time/zone";
import { scratchMachine } from "@/scripts/product";
import { teamAt } from "@/scripts/team";
import { copyOfRun, fillLedger, templateRuns } from "./support/large-ledger";
import { fetchAll, secondsOf } from "./support/timing";

// A team server on the PostgreSQL that OUTLAY_TEST_DATABASE_URL names: pushes, then dashboard queries.
const option = (fallback: number) => ({ type: "string", default: String(fallback) }) as const;
const { values } = parseArgs({
  options: {
    calls: option(5_000_000),
    people: option(200),
    days: option(90),
    clients: option(20),
    pushed: option(400_000),
    repeats: option(20),
  },
});
const size = {
  calls: Number(values.calls),
  people: Number(values.people),
  days: Number(values.days),
};
const FIRST_PUSHED_COPY = 1e9;

const dayAt = (ago: number) => new Date(Date.now() - ago * DAY).toISOString().slice(0, 10);

/** What the pages ask for when they open, and under a filter or a click. */
const QUERIES = [
  "status",
  ...["part", "component", "tool", "day", "model", "source", "project", "person"].map(
    (by) => `report?by=${by}`,
  ),
  "spend/summary",
  "spend/timeline",
  "spend/matrix",
  "spend/matrix?person=engineer-7",
  "spend/matrix?project=project-3",
  "spend/matrix?role=reviewer&component=search",
  "runs",
  "runs?sort=endedAt",
  "runs?sort=endedAt&search=project",
  "runs?person=engineer-7",
  "runs?project=project-3",
  "runs?role=reviewer&component=search",
  "runs?component=search",
  "runs?tool=Read",
  "runs?part=controller-briefs",
  "report?by=person&component=search",
  "study/figures",
  "findings?limit=0",
  "findings?limit=50&kind=long-context",
  "levers",
  "levers?person=engineer-7",
  "levers?project=project-3",
  "changes/summary",
  "changes/unlinked",
  "finance/totals",
  "finance/brief",
  "finance/allocation",
  "finance/billing",
  `finance/checklist?month=${dayAt(31).slice(0, 7)}`,
];
/** These go through every call in the range, and only when asked to. */
const REPLAYS = ["whatif?lever=rollover=100000", `compare?split=${dayAt(15)}`];
const WITHOUT_RANGE = /^(?:status|finance\/(?:billing|checklist))/;

/** Each client's requests, made beforehand as on twenty other machines. */
async function prepareRequests(clients: number, calls: number) {
  const templates = await templateRuns();
  const lines = Array.from({ length: clients }, (): string[] => []);
  let made = 0;
  for (let copy = 0; made < calls; copy++) {
    const at = Math.floor(Date.now() - DAY * (1 + (29 * made) / calls));
    const batches = copyOfRun(
      templates[copy % templates.length] ?? [],
      FIRST_PUSHED_COPY + copy,
      at,
    );
    made += batches.flatMap(({ events }) => events).filter(({ kind }) => kind === "call").length;
    lines[copy % clients]?.push(...batches.map((batch) => JSON.stringify(batch)));
  }
  return Promise.all(
    lines.map(async (batches) => {
      const bodies: Uint8Array<ArrayBuffer>[] = [];
      await sendBatches(batches, async (some) => {
        bodies.push(gzipSync(some.join("\n")));
        return { added: 0, known: 0, foreign: 0 };
      });
      return bodies;
    }),
  );
}

async function timePushes(store: Store, url: string, tokens: string[]) {
  const requests = await prepareRequests(tokens.length, Number(values.pushed));
  const before = await countCalls(store.sql);
  let calls = 0;
  const stored = await secondsOf(() =>
    Promise.all(
      tokens.map(async (token, client) => {
        const headers = { authorization: `Bearer ${token}` };
        for (const body of requests[client] ?? []) {
          const { added } = JSON.parse(
            await fetchAll(`${url}/api/push`, { method: "POST", headers, body }),
          );
          calls += added;
        }
      }),
    ),
  );
  const lag = await secondsOf(async () => {
    while ((await countStaleSessions(store.sql)) > 0)
      await new Promise((wake) => setTimeout(wake, 100));
  });
  if ((await countCalls(store.sql)) - before !== calls)
    throw new Error("The ledger does not hold the calls that were pushed");
  const rate = (seconds: number) =>
    `${formatCount(calls / seconds)} calls/s (${seconds.toFixed(1)} s)`;
  console.log(
    `${tokens.length} clients, ${formatCount(calls)} calls: stored at ${rate(stored)}, in the figures at ${rate(stored + lag)}`,
  );
}

async function timeQueries(store: Store, url: string, cookie: string) {
  const days = `since=${dayAt(29)}&until=${dayAt(0)}`;
  const { total } = JSON.parse(
    await fetchAll(`${url}/api/report?${days}`, { headers: { cookie } }),
  );
  if (total.calls === 0) throw new Error("The last 30 days hold no calls to query");
  console.log(`The last 30 days hold ${formatCount(total.calls)} calls`);
  const rows: Record<string, object> = {};
  for (const query of [...QUERIES, ...REPLAYS]) {
    const times: number[] = [];
    for (let repeat = 0; repeat < Number(values.repeats); repeat++) {
      // Pushes keep arriving at a team's server, so no answer may come from a cache.
      await store.write(async () => {});
      const range = WITHOUT_RANGE.test(query) ? "" : days;
      const address = `${url}/api/${query}${query.includes("?") ? "&" : "?"}${range}`;
      times.push(1000 * (await secondsOf(() => fetchAll(address, { headers: { cookie } }))));
    }
    const at = (share: number) => Math.round(quantile(times, share) ?? Number.NaN);
    rows[query] = { "median ms": at(0.5), "p95 ms": at(0.95) };
  }
  console.table(rows);
}

if (!testedDialects().includes("postgres"))
  throw new Error("Set OUTLAY_TEST_DATABASE_URL to a PostgreSQL server");
const { location, remove } = await scratchLocation("postgres");
const store = await openStore(location);
const machine = scratchMachine({ OUTLAY_DATABASE_URL: location, OUTLAY_LOG_LEVEL: "warn" });
try {
  await store.write(({ sql }) => writeUserSettings(sql, { timeZone: "UTC" }));
  const filling = await secondsOf(() => fillLedger(store, size));
  // A database that grew over months has been through autovacuum.
  await raw`vacuum analyze`.execute(store.sql);
  const { bytes } = await checkStore(store);
  console.log(
    `${formatCount(size.calls)} calls of ${size.people} people over ${size.days} days: ${formatBytes(bytes)}, filled in ${Math.round(filling)} s`,
  );
  const server = await machine.serve("serve", "--accounts");
  const team = await teamAt(server);
  const tokens: string[] = [];
  while (tokens.length < Number(values.clients)) {
    tokens.push(await team.tokenOf(await team.join(`engineer-${tokens.length + 1}`, "member")));
  }
  if (size.calls > 0) await timeQueries(store, server.url, team.admin);
  await timePushes(store, server.url, tokens);
} finally {
  await machine.remove();
  await store.close();
  await remove();
}
