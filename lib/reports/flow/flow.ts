import * as z from "zod";
import { UserError } from "@/lib/errors/user-error";
import { calendarOf } from "@/lib/flow/calendar";
import { flowOf } from "@/lib/flow/flow";
import { ORIGIN_FILTERS } from "@/lib/flow/terms";
import { defineReport } from "../define";
import { day } from "../fields";
import { diagramTable, queueTable, reviewersTable } from "./flow-tables";
import { findRepo, subjectFields, subjectOf } from "./subject";

const TABLES = { queue: queueTable, diagram: diagramTable, reviewers: reviewersTable };

export default defineReport({
  summary: "Whether review is keeping up: the flow diagram, the queue and its breaches",
  audience: "member",
  input: z.strictObject({
    ...subjectFields,
    origin: z.enum(ORIGIN_FILTERS).optional().describe("Only changes of this origin"),
    since: day.optional().describe("The diagram's first day"),
    table: z
      .enum(["queue", "diagram", "reviewers"])
      .default("queue")
      .describe("The table to print"),
  }),
  async run(context, input) {
    const subject = await subjectOf(context, await findRepo(context, input.repo), input);
    const lastDay = calendarOf(subject.rules.zone).dayOf(subject.at);
    if (input.since && input.since > lastDay) {
      throw new UserError(`since: Use a day no later than ${lastDay}`);
    }
    return flowOf(subject, input, context.settings);
  },
  table: (flow, { table }) => TABLES[table](flow),
});
