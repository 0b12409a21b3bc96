import * as z from "zod";
import { studyTable } from "@/lib/study/tables";
import { defineReport } from "../define";
import { filterFields } from "../spend/filter";
import findings from "./findings";
import levers from "./levers";
import figures from "./study-figures";

const TOP_FINDINGS = 10;

export default defineReport({
  summary: "How controllers behave, with the top findings and levers; also as one HTML file",
  audience: "member",
  input: z.strictObject(filterFields),

  async run(context, input) {
    const { since, until, tz: _, ...filters } = input;
    const found = await findings.run(context, { ...input, kind: [], limit: TOP_FINDINGS });
    return {
      ...(await figures.run(context, input)),
      madeAt: new Date(context.now).toISOString(),
      scope: {
        since,
        until,
        filters: Object.entries(filters).flatMap(([name, values]) =>
          values.map((value) => `${name} ${value}`),
        ),
        isDemo: context.isDemo ?? false,
      },
      kinds: found.kinds,
      findings: found.findings,
      levers: (await levers.run(context, input)).levers,
    };
  },

  table: (study) => studyTable(study),

  downloads: {
    html: {
      async make(study) {
        const { studyPage } = await import("@/lib/study/page");
        const contentType = "text/html; charset=utf-8";
        return { fileName: "controller-study.html", contentType, body: studyPage(study) };
      },
    },
  },
});
