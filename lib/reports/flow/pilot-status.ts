import * as z from "zod";
import { whyNoDecision } from "@/lib/flow/evidence";
import { caveatsOf } from "@/lib/pilot/caveats";
import { judge } from "@/lib/pilot/judge";
import { statusOf } from "@/lib/pilot/status";
import { pilotName, termsOf } from "@/lib/pilot/terms";
import { readPilot } from "@/lib/store/pilots";
import { defineReport } from "../define";
import { pilotSubject } from "./pilot-subject";
import { criteriaTable, figuresTable, weeksTable } from "./pilot-tables";
import { asOfField } from "./subject";

const TABLES = { criteria: criteriaTable, figures: figuresTable, weeks: weeksTable };

export default defineReport({
  summary: "A pilot's verdict, its criteria and its weeks",
  audience: "member",
  input: z.strictObject({
    name: pilotName.describe("The pilot"),
    asOf: asOfField,
    table: z
      .enum(["criteria", "figures", "weeks"])
      .default("criteria")
      .describe("The table to print"),
  }),
  async run(context, { name, asOf = context.now }) {
    const pilot = await readPilot(context.store.sql, name);
    const subject = await pilotSubject(context, termsOf(pilot), asOf);
    const status = statusOf(pilot, subject);
    const [{ terms: first }, amendment] = pilot;
    const original = amendment && judge(first, await pilotSubject(context, first, asOf));
    const at = status.verdict === "collecting" ? Math.min(asOf, context.now) : subject.at;
    return {
      ...status,
      caveats: caveatsOf(status),
      /** Why the data is missing or behind, if it is. */
      dataWarning: whyNoDecision({ ...subject, at }),
      /** What the terms would have given had they never been amended. */
      originalVerdict: original?.verdict ?? null,
    };
  },
  table: (status, { table }) =>
    TABLES[table === "criteria" && status.comparisonOnly ? "figures" : table](status),
});
