import type { EvidenceBatch } from "@/lib/ledger/evidence";
import type { FileOutcome } from "./file-outcome";
import { endOfFirstLine, headOf } from "./harness/chunks";
import { cursorFor } from "./harness/cursor";
import { DeliveryFailure, FileLog } from "./harness/file-log";
import { sources } from "./index";
import type { Source } from "./source";
import { reasonOf } from "./unreadable";

const SHORT_HEAD_BYTES = 2048;
const LONG_HEAD_BYTES = 2 ** 20;
const SYSTEM_FILE = /(?:^|[\\/])(?:\.DS_Store|Thumbs\.db|desktop\.ini|\._[^\\/]*)$/;

const NOTHING_READ = { source: null, cursor: null, skippedLines: 0, problem: null };

/** Nearly every log shows its source at once. The further looks get past a long or broken start. */
function* headsOf(path: string): Generator<string> {
  yield headOf(path, SHORT_HEAD_BYTES);
  const long = headOf(path, LONG_HEAD_BYTES);
  yield long;
  if (long.length === LONG_HEAD_BYTES && !long.includes("\n")) {
    yield headOf(path, LONG_HEAD_BYTES, endOfFirstLine(path));
  }
}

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
    let isBlank = true;
    for (const head of headsOf(path)) {
      const source = sources.find((candidate) => candidate.recognises(head));
      if (source) return readAs(source, { path, head }, cursor, onBatch);
      isBlank &&= head.length < LONG_HEAD_BYTES && head.trim() === "";
    }
    if (isBlank) return { ...NOTHING_READ, ignored: true };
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
  const skippedLines = cursor.skipped + log.passing.skipped;
  const problem = cursor.problem ?? log.passing.problem;
  const isAllSkipped = skippedLines > 0 && cursor.skipped === cursor.lines && cursor.clock === 0;
  if (isAllSkipped) return { ...NOTHING_READ, skippedLines, problem };
  return { source: source.name, cursor: JSON.stringify(cursor), skippedLines, problem };
}
