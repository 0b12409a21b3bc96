import type { EvidenceBatch } from "@/lib/ledger/evidence";
import type { FileOutcome } from "./file-outcome";
import { headOf } from "./harness/chunks";
import { cursorFor } from "./harness/cursor";
import { DeliveryFailure, FileLog } from "./harness/file-log";
import { sources } from "./index";
import type { Source } from "./source";
import { reasonOf } from "./unreadable";

/** Nearly every log shows its source at once. The longer look gets past a long or broken start. */
const HEAD_BYTES = [2048, 2 ** 20];
const SYSTEM_FILE = /(?:^|[\\/])(?:\.DS_Store|Thumbs\.db|desktop\.ini|\._[^\\/]*)$/;

const NOTHING_READ = { source: null, cursor: null, skippedLines: 0, problem: null };

/** Reads what is new in a file since `cursor`. Only a failure of `onBatch` is thrown. */
export function readLogFile(
  path: string,
  cursor: string | null,
  onBatch: (batch: EvidenceBatch) => void,
): FileOutcome {
  const slashed = path.replaceAll("\\", "/");
  if (SYSTEM_FILE.test(path) || sources.some((source) => source.isCompanion?.(slashed))) {
    return { ...NOTHING_READ, ignored: true };
  }
  try {
    for (const bytes of HEAD_BYTES) {
      const head = headOf(path, bytes);
      const source = sources.find((candidate) => candidate.recognises(head));
      if (source) return readAs(source, { path, head }, cursor, onBatch);
      if (head.length < bytes && head.trim() === "") return { ...NOTHING_READ, ignored: true };
    }
    return { ...NOTHING_READ, problem: "not a log of any agent that Outlay reads" };
  } catch (error) {
    if (error instanceof DeliveryFailure) throw error.cause;
    return { ...NOTHING_READ, problem: reasonOf(error) };
  }
}

function readAs(
  source: Source,
  file: { path: string; head: string },
  saved: string | null,
  onBatch: (batch: EvidenceBatch) => void,
): FileOutcome {
  const cursor = cursorFor(file.path, source, saved);
  const log = new FileLog({ ...file, source: source.name }, cursor, onBatch);
  cursor.state = source.read(log);
  log.flush();
  return {
    source: source.name,
    cursor: JSON.stringify(cursor),
    skippedLines: cursor.skipped + log.passing.skipped,
    problem: cursor.problem ?? log.passing.problem,
  };
}
