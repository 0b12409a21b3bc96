import { addTo } from "@/lib/collections/groups";
import { prepareLedger } from "@/lib/store/ledger/upkeep";
import { readLogFiles } from "@/lib/store/log-files";
import { readSettings } from "@/lib/store/settings";
import type { Store } from "@/lib/store/store";
import type { FoundFile } from "./files/find";
import { localPerson } from "./person";
import { storeReads } from "./store-reads";
import type { ImportSummary, OnProgress } from "./summary";
import { tallyFile, warnOfEmptySources } from "./tally";
import { deriveStale } from "./update-ledger";
import { type PoolOptions, withPool } from "./work/pool";
import type { FileToRead } from "./work/read-job";

const LOG_BYTES_PER_JOB = 8 << 20;
/** Opening a file costs about as much as reading this many bytes of one. */
const BYTES_PER_OPENING = 8 << 10;

export interface ImportOptions extends PoolOptions {
  /** Whose logs they are. By default, the user who runs Outlay. */
  person?: string;
  onProgress?: OnProgress;
}

/** Reads these files from where they were left, stores their evidence and updates the ledger. */
export async function importFiles(
  store: Store,
  files: readonly FoundFile[],
  summary: ImportSummary,
  { person: named, onProgress = () => {}, mayBlock }: ImportOptions,
): Promise<void> {
  const person = named?.trim() || localPerson();
  await prepareLedger(store, (await readSettings(store.sql)).timeZone);
  const lasting = files.filter(({ stamp }) => stamp).map(({ name }) => name);
  const earlier = await readLogFiles(store.sql, lasting);
  const groups = new Map<string, FileToRead[]>();
  for (const file of files) {
    const toRead = { ...file, cursor: earlier.get(file.name)?.cursor ?? null };
    addTo(groups, file.group, toRead);
  }
  const unread = (file: FileToRead) => {
    const sizeBefore = Number.parseInt(earlier.get(file.name)?.stamp ?? "0", 10);
    return (
      (file.cursor && sizeBefore < file.size ? file.size - sizeBefore : file.size) +
      BYTES_PER_OPENING
    );
  };

  await withPool(store, { mayBlock }, async (pool) => {
    await pool({
      items: [...groups.values()],
      bytesOf: (group) => group.reduce((sum, file) => sum + unread(file), 0),
      bytesPerJob: LOG_BYTES_PER_JOB,
      run: (items, thread) => thread.run("readAndDerive", { person, groups: items }),
      runSplit: async (items, first, second) =>
        second.run("deriveAlone", await first.run("read", { person, groups: items })),
      onProgress: (done, total) => onProgress({ stage: "reading", done, total }),
      async write(results) {
        const calls = await store.write((writing) => storeReads(writing, person, results, earlier));
        summary.calls.added += calls.added;
        summary.calls.known += calls.known;
        for (const read of results.flatMap((result) => result.files)) tallyFile(summary, read);
      },
    });
    summary.warnings.push(...(await deriveStale(store, pool, onProgress)));
  });
  warnOfEmptySources(summary, earlier.size > 0);
}
