import type { ImportProgress, ImportSummary } from "@/ingest/summary";
import { SOURCE_TERMS } from "@/lib/format/labels";
import { countOf, formatBytes, formatCount, formatPercent } from "@/lib/format/numbers";
import { warn } from "./print";

const MOST_PROBLEMS_NAMED = 20;
const CLEAR_LINE = "\r\x1b[K";
const STAGES = { unpacking: "Unpacking", reading: "Reading", deriving: "Working out costs" };

/** Shows an import's progress on a terminal's last line, and clears it afterwards. */
export async function withProgress<Result>(
  work: (onProgress: (progress: ImportProgress) => void) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => {});
  const show = (text: string) => process.stderr.write(CLEAR_LINE + text);
  try {
    return await work(({ stage, done, total }) =>
      show(`${STAGES[stage]} ${total > 0 ? formatPercent(done / total) : formatBytes(done)}`),
    );
  } finally {
    show("");
  }
}

export function warnOfProblems({ problems, warnings }: ImportSummary): void {
  for (const { path, reason } of problems.slice(0, MOST_PROBLEMS_NAMED)) warn(`${path}: ${reason}`);
  const more = problems.length - MOST_PROBLEMS_NAMED;
  if (more > 0)
    warn(`${countOf(more, "more file")} had problems. To list them, run: outlay doctor`);
  for (const warning of warnings) warn(warning);
}

export function summaryText({ files, calls, sources, skippedLines }: ImportSummary): string {
  if (files.read + files.unchanged + files.skipped === 0) {
    return "No agent logs were found. To see where Outlay looked, run: outlay doctor";
  }
  const kinds = sources.map((row) => `${formatCount(row.files)} ${SOURCE_TERMS[row.source].label}`);
  const known = calls.known > 0 ? `, and ${formatCount(calls.known)} already there` : "";
  const lines = [
    files.read > 0
      ? `Read ${countOf(files.read, "file")} (${kinds.join(", ")}): ${countOf(calls.added, "new call")}${known}.`
      : "Nothing new.",
    files.unchanged > 0 && `${countOf(files.unchanged, "file")} unchanged since the last import.`,
    files.skipped > 0 && `Skipped ${countOf(files.skipped, "file")}.`,
    skippedLines > 0 && `Skipped ${countOf(skippedLines, "unreadable line")}.`,
  ];
  return lines.filter(Boolean).join("\n");
}
