import { readOwners } from "@/lib/store/log-files";
import type { Store } from "@/lib/store/store";
import type { FoundFile } from "./files/find";
import { type ImportOptions, importFiles } from "./import-files";
import { localPerson } from "./person";
import type { ImportSummary } from "./summary";

/**
 * Imports files that agents may still be writing. A run is derived from one person's evidence, so
 * a log that grows or gains workers stays with the person for whom it was first imported.
 */
export async function importLive(
  store: Store,
  files: readonly FoundFile[],
  summary: ImportSummary,
  options: ImportOptions,
): Promise<void> {
  // An upload's name is the sender's choice, so it must not pass for a file on this machine.
  const pathsOf = ({ name, group, stamp }: FoundFile) => (stamp ? [name, group] : []);
  const paths = new Set(files.flatMap(pathsOf));
  const owners = await readOwners(store.sql, [...paths]);
  if (owners.size === 0) return importFiles(store, files, summary, options);
  const named = options.person?.trim() || localPerson();
  const ownerOf = (file: FoundFile) =>
    pathsOf(file).flatMap((path) => owners.get(path) ?? [])[0] ?? named;
  for (const [person, own] of Map.groupBy(files, ownerOf)) {
    await importFiles(store, own, summary, { ...options, person });
  }
}
