import { withScratch } from "@/ingest/files/scratch";
import { importLogs } from "@/ingest/import-logs";
import { readLogFile } from "@/ingest/sources/read-file";
import { deriveRuns } from "@/lib/derive/derive";
import { ledgerOf } from "@/lib/derive/ledger";
import type { EvidenceBatch } from "@/lib/ledger/evidence";
import { createPriceBook } from "@/lib/prices/book";
import { tapeFromText } from "@/lib/replay/tape-text";
import { savingsOf } from "@/lib/savings/run-savings";
import { settingsSchema } from "@/lib/settings/schema";
import type { Store } from "@/lib/store/store";
import type { LogFile } from "./agent/agent";
import { writeLogs } from "./agent/logs";

/** For tests: the runs in generated Claude Code logs, with all that an import stores of them. */
export function savedRuns(files: LogFile[], given: object = {}) {
  return withScratch(async (scratch) => {
    const batches: EvidenceBatch[] = [];
    for (const path of writeLogs(scratch(), files)) {
      readLogFile(path, null, (batch) => batches.push(batch));
    }
    const settings = settingsSchema.parse(given);
    const inputs = { settings, prices: createPriceBook(settings.prices), overrides: new Map() };
    return deriveRuns({ source: "claude-code", person: "", batches }, inputs).map((run) => {
      const ledger = ledgerOf(run);
      const { findings, tape } = savingsOf(run, ledger, inputs);
      return { run, ledger, findings, tape: tapeFromText(tape) };
    });
  });
}

/** For tests and benchmarks. */
export function importSessions(store: Store, sessions: { files(): LogFile[] }[]) {
  const files = sessions.flatMap((session) => session.files());
  return withScratch((scratch) => importLogs(store, { paths: writeLogs(scratch(), files) }));
}
