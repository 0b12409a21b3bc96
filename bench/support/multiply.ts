import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import type { LogFile } from "@/demo/agent/agent";
import { writeLogs } from "@/demo/agent/logs";
import { freshCopy, withFreshIds } from "./fresh-copy";

const DAYS_BETWEEN_COPIES = 9;

export function* logsIn(folder: string): Generator<LogFile> {
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (!entry.isFile() || !/\.jsonl$|\.meta\.json$/.test(path)) continue;
    yield { path: relative(folder, path), text: readFileSync(path, "utf8") };
  }
}

/** Writes each log `times` times, and returns the bytes written. */
export function multiply(
  logs: Iterable<LogFile>,
  times: number,
  folderOf: (copy: number) => string,
): number {
  let bytes = 0;
  for (const { path, text } of logs) {
    for (let copy = 0; copy < times; copy++) {
      const fresh = copy === 0 ? text : freshCopy(text, copy, copy * DAYS_BETWEEN_COPIES);
      writeLogs(folderOf(copy), [{ path: withFreshIds(path, copy), text: fresh }]);
      bytes += Buffer.byteLength(fresh);
    }
  }
  return bytes;
}
