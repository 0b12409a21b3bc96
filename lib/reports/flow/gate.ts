import * as z from "zod";
import { UserError } from "@/lib/errors/user-error";
import { gateStateOf } from "@/lib/flow/state";
import { defineReport } from "../define";
import { findRepo, subjectFields, subjectOf } from "./subject";

export default defineReport({
  summary: "Whether to dispatch more agent work: go or pause, with the reasons",
  audience: "member",
  input: z.strictObject(subjectFields),
  async run(context, input) {
    const repo = await findRepo(context, input.repo);
    const { decision, ...answer } = gateStateOf(await subjectOf(context, repo, input));
    if (decision === "unknown") throw new UserError(answer.reasons.join(" "), "conflict");
    return { decision, ...answer };
  },
  table: ({ repo, decision, reasons, mustClear, refreshedAt }) => ({
    columns: ["Repo", "Decision", "Reasons", "Must clear", "Refreshed at"].map((title) => ({
      title,
      format: "text",
    })),
    rows: [[repo, decision, reasons.join(" "), mustClear.join(" "), refreshedAt]],
  }),
});
