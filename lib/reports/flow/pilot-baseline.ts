import * as z from "zod";
import { type CostSettings, costSettings } from "@/lib/changes/settings";
import { parseOrRefuse } from "@/lib/errors/parse";
import { calendarOf } from "@/lib/flow/calendar";
import { formatCell } from "@/lib/format/numbers";
import { baselineOf, baselineSentences } from "@/lib/pilot/baseline";
import { FIGURE_NAMES, FIGURE_TERMS } from "@/lib/pilot/labels";
import { LONGEST_PERIOD_DAYS, USUAL_PERIOD_DAYS } from "@/lib/pilot/period";
import { period } from "@/lib/pilot/period-schema";
import { replaceAt, type Tree } from "@/lib/settings/tree";
import { addDays } from "@/lib/time/zone";
import { defineReport } from "../define";
import { rangeFields, repeatable } from "../fields";
import { findRepo, subjectFields, subjectOf } from "./subject";

const assumption = z.string().regex(/^[\w.-]+=[\d.e+-]*$/, "Write it as hourlyRate=100");

/** An empty value leaves an assumption out. */
function costWith(standing: CostSettings, assumed: readonly string[]): CostSettings {
  const cost = assumed.reduce<Tree>((tree, text) => {
    const [key = "", value] = text.split("=");
    return replaceAt(tree, key.split("."), value ? Number(value) : null);
  }, standing);
  return parseOrRefuse(costSettings, cost);
}

export default defineReport({
  summary:
    "Measure a baseline, by default the last four weeks, and the smallest effect it can detect",
  audience: "member",
  input: z.strictObject({
    repo: subjectFields.repo,
    path: repeatable(z.string().trim().min(1).max(500)).describe("Only changes that touch this"),
    ...rangeFields,
    trialDays: z.coerce
      .number()
      .int()
      .min(1)
      .max(LONGEST_PERIOD_DAYS)
      .default(USUAL_PERIOD_DAYS)
      .describe("The trial's length"),
    assume: repeatable(assumption).describe(
      "A cost assumption in place of your setting, such as hourlyRate=100",
    ),
  }),
  async run(context, { repo, path: paths, since, until, tz, trialDays, assume }) {
    const cost = costWith(context.settings.cost, assume);
    const found = await findRepo(context, repo);
    // As the pilot will read it: past the last sync, changes that have since merged would seem stuck.
    const subject = await subjectOf(context, found, { tz, asOf: found.refreshedAt ?? undefined });
    const yesterday = addDays(calendarOf(subject.rules.zone).dayOf(context.now), -1);
    const to = until ?? (since ? addDays(since, USUAL_PERIOD_DAYS - 1) : yesterday);
    const days = parseOrRefuse(period, { from: since ?? addDays(to, 1 - USUAL_PERIOD_DAYS), to });
    const baseline = baselineOf(subject, { days, paths, trialDays, cost });
    return { ...baseline, sentences: baselineSentences(baseline) };
  },
  table: ({ figures, sentences }) => ({
    lead: sentences.join("\n"),
    columns: [
      { title: "Figure", format: "text" },
      { title: "Baseline", format: "text" },
      { title: "Value", format: "decimal", csvOnly: true },
    ],
    rows: FIGURE_NAMES.map((name) => [
      FIGURE_TERMS[name].label,
      formatCell(figures[name], FIGURE_TERMS[name]),
      figures[name],
    ]),
  }),
});
