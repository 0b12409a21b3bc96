import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { addTokens, noTokens, type Tokens } from "@/lib/ledger/tokens";
import type { LogFile } from "./agent";

export interface GeneratedLogs {
  files: LogFile[];
  /** What an import of all the files must count. */
  billed: { calls: number; tokens: Tokens };
}

export function logsOf(
  sessions: { files(): LogFile[]; billed: GeneratedLogs["billed"] }[],
): GeneratedLogs {
  const billed = { calls: 0, tokens: noTokens() };
  for (const session of sessions) {
    billed.calls += session.billed.calls;
    addTokens(billed.tokens, session.billed.tokens);
  }
  return { files: sessions.flatMap((session) => session.files()), billed };
}

/** Returns the full path of each file. */
export function writeLogs(folder: string, files: LogFile[]): string[] {
  return files.map(({ path, text }) => {
    const target = join(folder, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text);
    return target;
  });
}
