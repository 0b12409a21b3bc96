import * as z from "zod";
import { runAction } from "@/cli/frame/action-command";
import type { Command } from "@/cli/frame/command";
import { reportCommand } from "@/cli/frame/report-command";
import { agentFolders } from "@/ingest/files/find";
import rebuild from "@/lib/actions/imports/rebuild";
import doctor from "@/lib/reports/imports/doctor";

const check = reportCommand(
  { ...doctor, run: (context, input) => doctor.run({ ...context, agentFolders }, input) },
  { examples: ["outlay doctor", "outlay doctor --rebuild"] },
);

export default {
  ...check,
  fields: { ...check.fields, rebuild: z.boolean().optional().describe(rebuild.summary) },
  async run({ rebuild: rebuilds, ...given }) {
    if (rebuilds) await runAction(rebuild, {});
    await check.run(given);
  },
} satisfies Command;
