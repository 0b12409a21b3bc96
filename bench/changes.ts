import { join } from "node:path";
import { parseArgs } from "node:util";
import { formatCount } from "@/lib/format/numbers";
import { seededRandom } from "@/lib/stats/random";
import { openStore } from "@/lib/store/open";
import { DAY, HOUR } from "@/lib/time/zone";
import { scratchMachine } from "@/scripts/product";
import { fillLedger } from "./support/large-ledger";
import { fetchAll, printTime, secondsOf, typicalSeconds } from "./support/timing";

// Times importing changes, linking a ledger to them, and the Changes page. Run `npm run build` first.
const { values } = parseArgs({
  options: {
    changes: { type: "string", default: "20000" },
    calls: { type: "string", default: "1000000" },
  },
});
const [count, calls] = [Number(values.changes), Number(values.calls)];
const now = Date.now();
const iso = (instant: number) => new Date(instant).toISOString();

/** A year of `gh pr list --json`. Change `n` is on the branch of the ledger's run `n`, but for one in five. */
function exportedChanges(runs: number) {
  const random = seededRandom(1);
  const some = <Item>(most: number, make: (index: number) => Item) =>
    Array.from({ length: 1 + Math.floor(random() ** 2 * most) }, (_, index) => make(index));
  const pick = (among: number) => Math.floor(random() * among);
  return Array.from({ length: count }, (_, index) => {
    const createdAt = now - DAY * 365 * (1 - (index % runs) / runs);
    const closedAt = createdAt + DAY * (1 + random() * 3);
    const oid = () =>
      Math.floor(2 ** 28 * (1 + random() * 15))
        .toString(16)
        .repeat(5);
    return {
      url: `https://github.com/example/project-${index % 12}/pull/${index + 1}`,
      title: `Change ${index + 1}`,
      author: { login: `engineer-${pick(50)}` },
      createdAt: iso(createdAt),
      closedAt: closedAt < now ? iso(closedAt) : null,
      mergedAt: closedAt < now && index % 9 > 0 ? iso(closedAt) : null,
      headRefName: index % 5 > 0 ? `change-${index}` : `other-${index}`,
      files: some(20, () => ({
        path: `src/module-${pick(30)}/file-${pick(200)}.ts`,
        additions: pick(80),
        deletions: pick(20),
      })),
      commits: some(8, (step) => ({ oid: oid(), committedDate: iso(createdAt + 3 * step * HOUR) })),
      reviews: some(5, (step) => ({
        author: { login: `engineer-${pick(50)}` },
        state: step % 2 ? "APPROVED" : "COMMENTED",
        submittedAt: iso(createdAt + (4 * step + 1) * HOUR),
      })),
    };
  });
}

const lastMonth = `since=${iso(now - 29 * DAY).slice(0, 10)}&until=${iso(now).slice(0, 10)}`;
const QUESTIONS = {
  "the Changes page, last 30 days": `summary?${lastMonth}`,
  "the Changes page, all time": "summary",
  "the Changes page, one repo, all time": "summary?repo=example/project-1",
  "the list, all time": "list?limit=250",
  "unlinked spend with suggestions, all time": "unlinked",
  "one change": "show?change=example/project-1%232",
};

const [empty, full] = [scratchMachine(), scratchMachine()];
try {
  const store = await openStore(join(full.home, "data", "outlay.db"));
  await fillLedger(store, { calls, until: now });
  const runs = (await store.sql.selectFrom("Run").select("id").execute()).length;
  await store.close();
  const file = empty.write("changes.json", JSON.stringify(exportedChanges(runs)));
  const importInto = (machine: typeof full) =>
    secondsOf(() => machine.json("changes", "import", file));
  console.log(
    `${formatCount(count)} changes; ${formatCount(calls)} calls in ${formatCount(runs)} runs`,
  );
  printTime("import, into an empty store", await importInto(empty));
  printTime("import, and link the ledger's runs to them", await importInto(full));
  printTime("import again", await importInto(full));
  printTime("outlay changes summary", await secondsOf(() => full.json("changes", "summary")));

  const { url } = await full.serve("serve");
  const ask = (path: string) => fetchAll(`${url}/api/changes/${path}`);
  await fetchAll(`${url}/api/status`);
  printTime("API: the first read after a start", await secondsOf(() => ask("summary")));
  for (const [name, path] of Object.entries(QUESTIONS)) {
    printTime(`API: ${name}`, await typicalSeconds(7, () => ask(path)));
  }
  const body = JSON.stringify({ change: "example/project-1#2", reviewMinutes: 5 });
  await fetchAll(`${url}/api/changes/log`, {
    method: "POST",
    body,
    headers: { "content-type": "application/json" },
  });
  printTime(
    "API: the Changes page, first read after a write",
    await secondsOf(() => ask(`summary?${lastMonth}`)),
  );
} finally {
  await Promise.all([empty.remove(), full.remove()]);
}
