import { readFileSync, statSync } from "node:fs";
import { type Fields, fieldsOf } from "../fields";

const SMALL_BYTES = 2 ** 20;

/** A file that adds facts to a log. The log counts without it, so one that fails to open is empty. */
export function smallFile(path: string, mostBytes = SMALL_BYTES): string {
  try {
    const entry = statSync(path, { throwIfNoEntry: false });
    return entry?.isFile() && entry.size < mostBytes ? readFileSync(path, "utf8") : "";
  } catch {
    return "";
  }
}

export function smallDocument(path: string, mostBytes = SMALL_BYTES): Fields {
  try {
    return fieldsOf(JSON.parse(smallFile(path, mostBytes).trim() || "{}"));
  } catch {
    return {};
  }
}
