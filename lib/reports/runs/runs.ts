import * as z from "zod";
import { formatInstant } from "@/lib/format/dates";
import { countOf, formatCount, formatUsd } from "@/lib/format/numbers";
import { canTell } from "@/lib/format/source-limits";
import { amountIn } from "@/lib/format/units";
import type { SpendFilter, SpendRow } from "@/lib/ledger/spend";
import type { Tokens } from "@/lib/ledger/tokens";
import { PARTS, type Role, type SourceName } from "@/lib/ledger/vocabulary";
import { runName } from "@/lib/runs/names";
import { RUN_SORTS } from "@/lib/runs/sorts";
import { readRuns, type StoredRun } from "@/lib/store/runs";
import { totalRuns } from "@/lib/store/spend/run-totals";
import type { Sql } from "@/lib/store/store";
import { defineReport } from "../define";
import { toggle } from "../fields";
import { amountsOf } from "../spend/amounts";
import { filterFields, readFilter } from "../spend/filter";
import { type MarkedSpend, sumMarkedSpend } from "../spend/marked";
import { callsAndGaps, describeGaps, usageOf } from "../spend/totals";
import { limitField } from "./limit";
import { rankRuns, spreadOf } from "./ranking";

/** Past this many, it is quicker to read every run than to name them. */
const MOST_NAMED_RUNS = 500;

type PartSpend = SpendRow<"part"> & MarkedSpend;

function rowOf(run: StoredRun, spend: PartSpend[], weights: Tokens, splitsCalls: boolean) {
  const sum = (measure: "calls" | "unpricedCalls") =>
    spend.reduce((total, row) => total + row[measure], 0);
  const { family: _, startedAt, endedAt, ...facts } = run;
  return {
    ...facts,
    source: run.source as SourceName,
    role: run.role as Role,
    startedAt: new Date(startedAt).toISOString(),
    endedAt: new Date(endedAt).toISOString(),
    /** Null where the source logs only totals. */
    peakContext: run.peakContext || null,
    ...usageOf(spend, weights),
    ...amountsOf(spend, weights),
    /** Null where the filter takes only a share of each call. */
    calls: splitsCalls ? null : sum("calls"),
    unpricedCalls: sum("unpricedCalls"),
    parts: PARTS.flatMap((part) => {
      const rows = spend.filter((row) => row.part === part);
      const { usd, inputEquivalents } = usageOf(rows, weights);
      return rows.length > 0 ? [{ key: part, usd, inputEquivalents }] : [];
    }),
  };
}

async function rowsOf(sql: Sql, ids: string[], filter: SpendFilter, weights: Tokens) {
  if (ids.length === 0) return [];
  const run = ids.length > MOST_NAMED_RUNS ? filter.run : ids;
  const spend = new Map(ids.map((id): [string, PartSpend[]] => [id, []]));
  for (const row of await sumMarkedSpend(sql, ["run", "part"], { ...filter, run })) {
    spend.get(row.run)?.push(row);
  }
  const stored = await readRuns(sql, ids);
  const splitsCalls = [filter.part, filter.component, filter.tool].some((keys) => keys?.length);
  return [...spend].flatMap(([id, parts]) => {
    const facts = stored.get(id);
    return facts ? [rowOf(facts, parts, weights, splitsCalls)] : [];
  });
}

/** The runs that used one of these models without a price. */
async function unpricedRuns(sql: Sql, filter: SpendFilter, model: string[]) {
  const spend = model.length > 0 ? await sumMarkedSpend(sql, ["run"], { ...filter, model }) : [];
  return new Set(spend.filter(({ isUnpriced }) => isUnpriced).map(({ run }) => run));
}

export default defineReport({
  summary: "Runs, the costliest first",
  audience: "member",
  input: z.strictObject({
    search: z.string().default("").describe("Words in the title, id, project, repo or person"),
    sort: z.enum(RUN_SORTS).default("usd").describe("What to rank by"),
    ascending: toggle.describe("Smallest first"),
    limit: limitField,
    page: z.coerce.number().int().min(1).default(1).describe("Which page"),
    ...filterFields,
  }),
  csvDefaults: { limit: 0 },

  async run(context, { search, sort, ascending, limit, page, ...input }) {
    const { weights } = context.settings;
    const filter = await readFilter(context, input);
    return context.store.snapshot(async (sql) => {
      const extras = sort === "calls" || sort === "addedTokens" ? [sort] : [];
      const totals = await totalRuns(sql, filter, weights, extras);
      const ranked = await rankRuns(sql, filter, totals, { search, sort });
      if (ascending) ranked.reverse();
      const size = limit || ranked.length || 1;
      const pages = Math.max(1, Math.ceil(ranked.length / size));
      const skipped = (Math.min(page, pages) - 1) * size;
      const ids = ranked.slice(skipped, skipped + size).map(({ run }) => run);
      const { gaps } = await callsAndGaps(sql, filter);
      const unpriced = await unpricedRuns(sql, filter, gaps.unpricedModels);
      const priced = ranked.filter(({ run, usd }) => usd > 0 || !unpriced.has(run));
      return {
        timeZone: filter.zone,
        search,
        runs: ranked.length,
        /** A page past the end gives the last one. */
        page: Math.min(page, pages),
        pages,
        skipped,
        usd: spreadOf(priced.map(({ usd }) => usd)),
        isUnpriced: priced.length < ranked.length && priced.every(({ usd }) => usd === 0),
        inputEquivalents: spreadOf(ranked.map(({ inputEquivalents }) => inputEquivalents)),
        rows: await rowsOf(sql, ids, filter, weights),
        /** Of all that passes the filters, whatever the search. */
        gaps,
        notes: describeGaps(gaps, filter),
      };
    });
  },

  table({ runs, page, pages, usd, isUnpriced, rows, notes, timeZone, search }) {
    const among = usd.runs < runs ? " of those with a price" : "";
    const median = usd.runs > 2 ? `; the median${among} is ${formatUsd(usd.median)}` : "";
    const cost = isUnpriced
      ? "without a price"
      : `cost ${formatUsd(usd.total)} at API prices${median}`;
    const paging = `Page ${page} of ${formatCount(pages)}: add --page N, or --limit 0 for all.`;
    return {
      lead: runs > 0 ? `${countOf(runs, "run")} ${cost}.` : "No runs match.",
      columns: [
        { title: "Run", format: "text" },
        { title: "Last call", format: "text" },
        { title: "Role", format: "text" },
        { title: "Dollars", format: "usd" },
        { title: "Input-equivalents", format: "tokens", csvOnly: usd.total > 0 },
        { title: "Calls", format: "count" },
        { title: "Workers", format: "count" },
        { title: "Peak context", format: "tokens" },
        { title: "Name", format: "text" },
        { title: "Project", format: "text", csvOnly: true },
        { title: "Person", format: "text", csvOnly: true },
        { title: "Source", format: "text", csvOnly: true },
        { title: "Started at", format: "text", csvOnly: true },
        { title: "Ended at", format: "text", csvOnly: true },
        { title: "Increments", format: "count", csvOnly: true },
        { title: "Compactions", format: "count", csvOnly: true },
      ],
      rows: rows.map((row) => [
        row.id,
        formatInstant(row.endedAt, timeZone),
        row.role,
        amountIn("usd", row),
        row.inputEquivalents,
        row.calls,
        canTell(row.source, "roles") ? row.dispatches : null,
        row.peakContext,
        runName(row),
        row.project,
        row.person,
        row.source,
        row.startedAt,
        row.endedAt,
        row.increments,
        row.peakContext === null ? null : row.compactions,
      ]),
      notes: [...(pages > 1 ? [paging] : []), ...(search ? [] : notes)],
    };
  },
});
