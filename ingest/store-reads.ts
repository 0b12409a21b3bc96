import { writeEvidence } from "@/lib/store/evidence/write";
import { replaceLedgers } from "@/lib/store/ledger/replace";
import { type LogFile, writeLogFiles } from "@/lib/store/log-files";
import { readInputsVersion } from "@/lib/store/stale";
import type { Transaction } from "@/lib/store/store";
import { readVersion } from "@/lib/store/values";
import type { JobResult } from "./work/jobs";

/** Evidence and the cursors past it go in together, so a kill neither loses nor doubles any. */
export async function storeReads(
  transaction: Transaction,
  person: string,
  results: readonly JobResult<"deriveAlone">[],
  earlier: ReadonlyMap<string, LogFile>,
) {
  const sessions = results.flatMap((result) => result.sessions.map(({ packed }) => packed));
  const { calls, ids, sole } = await writeEvidence(transaction, person, sessions);

  const files = results
    .flatMap((result) => result.files)
    .filter(({ ignored, file }) => !ignored || file.stamp)
    .map(({ file, source, cursor, skippedLines, problem, session, calls, ignored }): LogFile => {
      const before = file.cursor ? earlier.get(file.name) : undefined;
      return {
        path: file.stamp ? file.name : `${person}: ${file.name}`,
        stamp: file.stamp,
        source: ignored ? null : source,
        session: (session && ids.get(session)) ?? before?.session ?? null,
        cursor: file.stamp ? cursor : null,
        calls: calls + (before?.calls ?? 0),
        skippedLines,
        problem: ignored ? null : problem,
        changedAt: Math.floor(file.changedAt),
      };
    });
  await writeLogFiles(transaction, files);

  const inputsVersion = await readInputsVersion(transaction.sql);
  const stale = await readVersion(transaction.sql);
  const ledgers = results
    .filter((result) => result.inputsVersion === inputsVersion)
    .flatMap((result) => result.sessions)
    .flatMap(({ packed, alone }) => {
      const id = ids.get(packed);
      return alone && id && sole.has(id)
        ? [{ ...alone, family: id, members: [{ id, stale }] }]
        : [];
    });
  await replaceLedgers(transaction, ledgers);
  return calls;
}
