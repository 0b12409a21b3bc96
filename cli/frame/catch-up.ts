import { withProgress } from "@/cli/output/import-summary";
import { warn } from "@/cli/output/print";
import { importLogs } from "@/ingest/import-logs";
import type { Store } from "@/lib/store/store";

/** Imports what is new in the agents' own folders, so that a report on spend is current. */
export async function catchUp(store: Store): Promise<void> {
  const { warnings } = await withProgress((onProgress) =>
    importLogs(store, { onProgress, mayBlock: true }),
  );
  for (const warning of warnings) warn(warning);
}
