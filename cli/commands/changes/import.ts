import * as z from "zod";
import { defineCommand } from "@/cli/frame/command";
import { readUserFile } from "@/cli/frame/read-file";
import { withStore } from "@/cli/frame/store";
import { print, printJson, warn } from "@/cli/output/print";
import { jsonField } from "@/cli/output/result";
import { fileOptions, importChangesFile, MOST_FILE_MEBIBYTES } from "@/ingest/changes/import-file";
import { outcomeText } from "@/lib/changes/outcome-text";
import { readContext } from "@/lib/store/context";
import { relink } from "./relink";

export default defineCommand({
  summary: "Import changes, logged minutes or incidents from JSON, CSV or XLSX",
  examples: [
    "outlay changes import pull-requests.json",
    "outlay changes import review-log.csv --repo example/service --dates day-first",
  ],
  arguments: ["file"],
  input: fileOptions.extend({
    file: z.string().describe("The file; - reads stdin"),
    json: jsonField,
  }),
  async run({ file, json, ...options }) {
    const bytes = await readUserFile(file, MOST_FILE_MEBIBYTES);
    const result = await withStore(async (store) => {
      const imported = await importChangesFile(await readContext(store), bytes, options);
      await relink(store);
      return imported;
    });
    for (const line of [...result.problems, ...result.warnings]) warn(line);
    if (json) printJson(result);
    else print(outcomeText(result));
  },
});
