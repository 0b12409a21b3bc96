import { formatChangeWarning } from "@/lib/format/warnings";
import type { Search } from "./files/find";
import type { ImportSummary } from "./summary";
import type { FileRead } from "./work/read-job";

const FEWEST_NEW_FILES_WARNED_OF = 3;

export function startSummary({ problems }: Search): ImportSummary {
  return {
    files: { read: 0, unchanged: 0, skipped: problems.length },
    calls: { added: 0, known: 0 },
    skippedLines: 0,
    sources: [],
    problems,
    warnings: [],
  };
}

export function tallyFile(summary: ImportSummary, read: FileRead): void {
  const { source, problem, skippedLines, file } = read;
  if (read.ignored) return;
  if (problem) summary.problems.push({ path: file.name, reason: problem });
  if (!source) {
    summary.files.skipped++;
    return;
  }
  summary.files.read++;
  summary.skippedLines += skippedLines;
  let tally = summary.sources.find((entry) => entry.source === source);
  if (!tally) {
    tally = { source, files: 0, calls: 0 };
    summary.sources.push(tally);
  }
  tally.files++;
  tally.calls += read.calls;
}

/** A file that merely grew may well have gained no call, and so may a session that has just begun. */
export function warnOfEmptySources(summary: ImportSummary, someResumed: boolean): void {
  const fewestFiles = summary.files.unchanged > 0 ? FEWEST_NEW_FILES_WARNED_OF : 1;
  for (const { source, files, calls } of someResumed ? [] : summary.sources) {
    if (calls === 0 && files >= fewestFiles) summary.warnings.push(formatChangeWarning(source));
  }
}
