import { UserError } from "@/lib/errors/user-error";
import { readLogFiles } from "@/lib/store/log-files";
import type { Store } from "@/lib/store/store";
import { type Given, searchGiven } from "./files/given";
import { withScratch } from "./files/scratch";
import type { ImportOptions } from "./import-files";
import { importLive } from "./import-live";
import type { ImportSummary } from "./summary";
import { startSummary } from "./tally";

const MOST_PROBLEMS_NAMED = 10;

function nothingRead({ problems }: ImportSummary, given: readonly Given[]): UserError {
  const reasons = problems.map(({ path, reason }) => `${path}: ${reason}`);
  const empties = given.map(({ path, name }) => `${name ?? path}: holds no log`);
  const lines = reasons.length > 0 ? reasons : empties;
  const more = lines.length - MOST_PROBLEMS_NAMED;
  const named = [...lines.slice(0, MOST_PROBLEMS_NAMED), ...(more > 0 ? [`and ${more} more`] : [])];
  return new UserError(["Nothing could be read.", ...named].join("\n"));
}

/** Imports what the user pointed at or sent, and refuses it if none of it is a log. */
export function importGiven(
  store: Store,
  receive: (scratch: () => string) => Promise<Given[]>,
  options: ImportOptions,
): Promise<ImportSummary> {
  return withScratch(async (scratch) => {
    const given = await receive(scratch);
    const search = await searchGiven(given, scratch, options.onProgress ?? (() => {}));
    const summary = startSummary(search);
    const lasting = search.files.filter(({ stamp }) => stamp).map(({ name }) => name);
    const earlier = await readLogFiles(store.sql, lasting);
    // A file that could not be read is tried again, so that the user is told again.
    const changed = search.files.filter(({ name, stamp }) => {
      const before = earlier.get(name);
      if (before?.stamp !== stamp || (before.problem && !before.source)) return true;
      if (before.source) summary.files.unchanged++;
      return false;
    });
    await importLive(store, changed, summary, options);
    if (summary.files.read + summary.files.unchanged === 0) throw nothingRead(summary, given);
    return summary;
  });
}
