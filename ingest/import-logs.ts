import { readStamps } from "@/lib/store/log-files";
import type { Store } from "@/lib/store/store";
import { searchAgentFolders } from "./files/find";
import type { ImportOptions } from "./import-files";
import { importLive } from "./import-live";
import type { ImportSummary } from "./summary";
import { startSummary } from "./tally";

/** Imports files, folders and archives; with no paths, what is new in the agents' own folders. */
export async function importLogs(
  store: Store,
  { paths = [], ...options }: ImportOptions & { paths?: readonly string[] } = {},
): Promise<ImportSummary> {
  if (paths.length > 0) {
    const { importGiven } = await import("./import-given");
    return importGiven(store, async () => paths.map((path) => ({ path })), options);
  }
  const search = searchAgentFolders();
  const stamps = await readStamps(store.sql);
  const changed = search.files.filter(({ name, stamp }) => stamps.get(name) !== stamp);
  const summary = startSummary(search);
  summary.files.unchanged = search.files.length - changed.length;
  await importLive(store, changed, summary, options);
  return summary;
}
