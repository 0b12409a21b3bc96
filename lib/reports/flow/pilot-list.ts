import * as z from "zod";
import { formatRange } from "@/lib/format/dates";
import { judge } from "@/lib/pilot/judge";
import { verdictLabel } from "@/lib/pilot/labels";
import { headlineOf } from "@/lib/pilot/status";
import { termsOf } from "@/lib/pilot/terms";
import { defaultTerms } from "@/lib/pilot/written";
import { readPilots } from "@/lib/store/pilots";
import { defineReport } from "../define";
import { pilotSubject } from "./pilot-subject";

export default defineReport({
  summary: "Every pilot and its verdict",
  audience: "member",
  input: z.strictObject({}),
  async run(context) {
    const pilots = [];
    for (const pilot of await readPilots(context.store.sql)) {
      const terms = termsOf(pilot);
      const judgement = judge(terms, await pilotSubject(context, terms));
      pilots.push({
        ...headlineOf(pilot, judgement),
        trial: terms.trial,
        amendments: pilot.length - 1,
      });
    }
    return { pilots, defaults: defaultTerms(context.settings) };
  },
  table: ({ pilots }) => ({
    lead:
      pilots.length > 0 ? undefined : "There are no pilots. Create one with `outlay pilot create`.",
    columns: [
      ...["Pilot", "Repo", "Trial", "Decision date", "Verdict"].map((title) => ({
        title,
        format: "text" as const,
      })),
      { title: "Amendments", format: "count" },
    ],
    rows: pilots.map((pilot) => [
      pilot.name,
      pilot.repo,
      formatRange(pilot.trial.from, pilot.trial.to),
      pilot.decisionDay,
      verdictLabel(pilot),
      pilot.amendments,
    ]),
  }),
});
