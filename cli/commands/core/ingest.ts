import * as z from "zod";
import { defineCommand } from "@/cli/frame/command";
import { withStore } from "@/cli/frame/store";
import { summaryText, warnOfProblems, withProgress } from "@/cli/output/import-summary";
import { print, printJson, warn } from "@/cli/output/print";
import { jsonField } from "@/cli/output/result";
import { importLogs } from "@/ingest/import-logs";

export default defineCommand({
  summary: "Import agent logs",
  examples: ["outlay ingest", "outlay ingest logs.tar.gz --person contractor"],
  arguments: ["path"],
  input: z.strictObject({
    path: z
      .array(z.string())
      .default([])
      .describe("Files, folders, .zip or .tar.gz; by default the agents' own folders"),
    person: z.string().max(200).optional().describe("Whose logs they are; by default yours"),
    json: jsonField,
  }),
  async run({ path: paths, person, json }) {
    const summary = await withStore((store) =>
      withProgress((onProgress) =>
        importLogs(store, { paths, person, onProgress, mayBlock: true }),
      ),
    );
    warnOfProblems(summary);
    if (person && summary.files.unchanged + summary.calls.known > 0) {
      warn("Calls that were imported before stay with the person whom they were imported for.");
    }
    if (json) printJson(summary);
    else print(summaryText(summary));
  },
});
