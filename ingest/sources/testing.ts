import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { LogFile } from "@/demo/agent/agent";
import { writeLogs } from "@/demo/agent/logs";
import { deriveRuns } from "@/lib/derive/derive";
import { ledgerOf } from "@/lib/derive/ledger";
import type { EvidenceBatch } from "@/lib/ledger/evidence";
import { addTokens, noTokens, sumOf } from "@/lib/ledger/tokens";
import { type Component, SOURCES } from "@/lib/ledger/vocabulary";
import { createPriceBook } from "@/lib/prices/book";
import { settingsSchema } from "@/lib/settings/schema";
import { readLogFile } from "./read-file";

const settings = settingsSchema.parse({});
const inputs = { settings, prices: createPriceBook(settings.prices), overrides: new Map() };

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "outlay-logs-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function linesFile(path: string, records: readonly unknown[]): LogFile {
  return { path, text: records.map((record) => `${JSON.stringify(record)}\n`).join("") };
}

export function documentFile(path: string, document: unknown): LogFile {
  return { path, text: JSON.stringify(document, null, 2) };
}

/** What the ledger would hold of this evidence. */
export function derived(batches: EvidenceBatch[]) {
  const runs = SOURCES.flatMap((source) => {
    const own = batches.filter((batch) => batch.source === source);
    return deriveRuns({ source, person: "tester", batches: own }, inputs);
  });
  const ledgers = runs.map(ledgerOf);
  const billed = { calls: 0, tokens: noTokens() };
  const components: Partial<Record<Component, number>> = {};
  for (const slice of ledgers.flatMap(({ slices }) => slices)) {
    billed.calls += slice.calls;
    for (const { component, tokens } of slice.components) {
      addTokens(billed.tokens, tokens);
      components[component] = (components[component] ?? 0) + sumOf(tokens);
    }
  }
  const threads = runs.flatMap((run) => run.threads);
  const calls = threads.flatMap(({ steps, asides }) => [
    ...steps.map(({ call }) => call),
    ...asides,
  ]);
  const roles = runs.map((run) => run.threads.map(({ role }) => role));
  return { batches, runs, ledgers, threads, roles, calls, billed, components };
}

export function readPaths(paths: string[]) {
  const batches: EvidenceBatch[] = [];
  const outcomes = paths.map((path) => readLogFile(path, null, (batch) => batches.push(batch)));
  return { outcomes, ...derived(batches) };
}

export function readLogs(...files: LogFile[]) {
  return readPaths(writeLogs(scratchFolder(), files));
}

/** Reads each file as it grows by `bytes` at a time, going on from the cursor. */
export function readGrowing(files: LogFile[], bytes: number) {
  const batches: EvidenceBatch[] = [];
  for (const [index, path] of writeLogs(scratchFolder(), files).entries()) {
    const whole = Buffer.from(files[index]?.text ?? "");
    let cursor: string | null = null;
    for (let end = bytes; end < whole.length + bytes; end += bytes) {
      writeFileSync(path, whole.subarray(0, end));
      cursor = readLogFile(path, cursor, (batch) => batches.push(batch)).cursor;
    }
  }
  return derived(batches);
}

export function blocksOf({ batches }: { batches: EvidenceBatch[] }) {
  const events = batches.flatMap((batch) => batch.events);
  return events.flatMap((event) => (event.kind === "compaction" ? [] : event.blocks));
}

/** An instant so many seconds into an ordinary morning. */
export function secondsIn(seconds: number): string {
  return new Date(Date.UTC(2026, 5, 10, 9, 0, seconds)).toISOString();
}
