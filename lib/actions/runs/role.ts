import * as z from "zod";
import { ROLES } from "@/lib/ledger/vocabulary";
import { findThread, openRun, runField, threadField } from "@/lib/reports/runs/open-run";
import { writeRoleOverride } from "@/lib/store/role-overrides";
import { defineAction } from "../define";

export default defineAction({
  summary: "Override the role of one thread",
  alsoFor: [],
  input: z.strictObject({
    run: runField,
    thread: threadField,
    role: z.enum([...ROLES, "auto"]).describe("Its role; auto lets the evidence decide again"),
  }),

  async run(context, input) {
    const run = await openRun(context, input.run);
    const thread = findThread(run, input.thread).header.id;
    const role = input.role === "auto" ? undefined : input.role;
    await context.store.write(({ sql }) => writeRoleOverride(sql, { run: run.id, thread, role }));
    return { run: run.id, thread, role: input.role };
  },
});
