import * as z from "zod";
import { FINDING_KINDS } from "@/lib/findings/finding";
import { FINDING_TERMS, remedyOf } from "@/lib/findings/terms";
import { findingsLead, OVERLAP_NOTE, placesText } from "@/lib/findings/wording";
import { countOf } from "@/lib/format/numbers";
import { refusePiecesOfCalls } from "@/lib/replay/filter";
import { runName } from "@/lib/runs/names";
import { readLargestFindings, sumFindings } from "@/lib/store/savings/findings";
import { defineReport } from "../define";
import { repeatable } from "../fields";
import { filterFields, readFilter } from "../spend/filter";

/** Unknown is not zero. */
const dollars = (usd: number, unpriced: boolean) => (unpriced && usd === 0 ? null : usd);

export default defineReport({
  summary: "What was wasted, and what to change",
  audience: "member",
  input: z.strictObject({
    kind: repeatable(z.enum(FINDING_KINDS)).describe("Only this kind of finding"),
    limit: z.coerce
      .number<string | number>()
      .int()
      .min(0)
      .max(100_000)
      .optional()
      .describe("How many findings to list; a terminal shows 20, and JSON and CSV hold them all"),
    ...filterFields,
  }),

  async run(context, input) {
    const filter = await readFilter(context, input);
    refusePiecesOfCalls(filter);
    const query = { filter, kinds: input.kind, weights: context.settings.weights };
    const [sums, rows] = await context.store.snapshot(
      async (sql) =>
        [
          await sumFindings(sql, query),
          await readLargestFindings(sql, query, input.limit),
        ] as const,
    );
    sums.sort((a, b) => b.usd - a.usd || b.inputEquivalents - a.inputEquivalents);
    return {
      basis: "estimated" as const,
      /** How many match, which `findings` may hold fewer of. */
      count: sums.reduce((count, { runs }) => count + runs, 0),
      kinds: sums.map((sum) => ({
        ...sum,
        usd: dollars(sum.usd, sum.unpricedRuns > 0),
        remedy: FINDING_TERMS[sum.kind].remedy,
      })),
      findings: rows.map(({ firstAt, ...row }) => ({
        ...row,
        name: runName({ ...row, id: row.run }),
        usd: dollars(row.usd, row.unpriced),
        at: new Date(firstAt).toISOString(),
        summary: FINDING_TERMS[row.kind].describe(row),
        remedy: remedyOf(row),
      })),
    };
  },

  table: ({ count, kinds, findings }) => ({
    lead: findingsLead(kinds),
    columns: [
      { title: "Kind", format: "text" },
      { title: "Run", format: "text" },
      { title: "Project", format: "text" },
      { title: "Dollars", format: "usd" },
      { title: "Input-equivalents", format: "tokens" },
      { title: "What happened", format: "text" },
      { title: "Calls", format: "text" },
      { title: "Remedy", format: "text" },
    ],
    rows: findings.map((finding) => [
      finding.kind,
      finding.run,
      finding.project,
      finding.usd,
      finding.inputEquivalents,
      finding.summary,
      placesText(finding, finding.places.length),
      finding.remedy,
    ]),
    notes: count > 0 ? [`${countOf(count, "finding")}. ${OVERLAP_NOTE}`] : [],
  }),
});
