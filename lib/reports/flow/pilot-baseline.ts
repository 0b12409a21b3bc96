import * as z from "zod";
import { parseOrRefuse } from "@/lib/errors/parse";
import { calendarOf } from "@/lib/flow/calendar";
import { formatCell } from "@/lib/format/numbers";
import { baselineOf, baselineSentences } from "@/lib/pilot/baseline";
import { FIGURE_NAMES, FIGURE_TERMS } from "@/lib/pilot/labels";
import { LONGEST_PERIOD_DAYS, USUAL_PERIOD_DAYS } from "@/lib/pilot/period";
import { period } from "@/lib/pilot/period-schema";
import { addDays } from "@/lib/time/zone";
import { defineReport } from "../define";
import { rangeFields, repeatable } from "../fields";
import { findRepo, subjectFields, subjectOf } from "./subject";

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
  }),
  async run(context, { repo, path: paths, since, until, tz, trialDays }) {
    const found = await findRepo(context, repo);
    // As the pilot will read it: past the last sync, changes that have since merged would seem stuck.
    const subject = await subjectOf(context, found, { tz, asOf: found.refreshedAt ?? undefined });
    const yesterday = addDays(calendarOf(subject.rules.zone).dayOf(context.now), -1);
    const to = until ?? (since ? addDays(since, USUAL_PERIOD_DAYS - 1) : yesterday);
    const days = parseOrRefuse(period, { from: since ?? addDays(to, 1 - USUAL_PERIOD_DAYS), to });
    const baseline = baselineOf(subject, { days, paths, trialDays, cost: context.settings.cost });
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
