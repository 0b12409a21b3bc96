import { withScratch } from "@/ingest/files/scratch";
import { importLogs } from "@/ingest/import-logs";
import type { Store } from "@/lib/store/store";
import { type GeneratedLogs, writeLogs } from "./agent/logs";

export function importGenerated(store: Store, { files }: GeneratedLogs, person: string) {
  return withScratch((scratch) => {
    writeLogs(scratch(), files);
    return importLogs(store, { paths: [scratch()], person });
  });
}
