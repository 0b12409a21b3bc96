import { auditedFor } from "@/lib/actions/perform";
import { parseOrRefuse } from "@/lib/errors/parse";
import type { Handler } from "@/server/service";
import { readBody, readJson } from "./body";
import { withProgress } from "./progress";

/** The body is the file, and the options are in the query. */
export const answerChangesFile: Handler = async (request, context) => {
  const { fileOptions, importChangesFile, MOST_FILE_MEBIBYTES } = await import(
    "@/ingest/changes/import-file"
  );
  const query = Object.fromEntries(new URL(request.url).searchParams);
  const options = parseOrRefuse(fileOptions.strict(), query);
  const bytes = await readBody(request, MOST_FILE_MEBIBYTES);
  const result = await importChangesFile(
    auditedFor(context, "Import changes", options),
    bytes,
    options,
  );
  await context.refreshLedger();
  return result;
};

export const answerSync: Handler = async (request, context) => {
  const { syncChanges, syncInput } = await import("@/ingest/changes/sync");
  const input = parseOrRefuse(syncInput, await readJson(request, 1));
  // The address is left out of the audit log, since it may have been pasted with a password.
  const { store } = auditedFor(context, "Sync changes", {});
  return withProgress(request, context.log, async (onProgress) => {
    const result = await syncChanges(store, input, { onProgress, signal: context.stopping });
    await context.refreshLedger();
    return result;
  });
};
