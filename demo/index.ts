import { withScratch } from "@/ingest/files/scratch";
import { importLogs } from "@/ingest/import-logs";
import { updateLedger } from "@/ingest/update-ledger";
import type { Store } from "@/lib/store/store";
import type { LogFile } from "./agent/agent";
import { writeLogs } from "./agent/logs";
import { logsOfPerson } from "./logs";
import { demoPlan } from "./plan";
import { seedChanges } from "./steps/changes";
import { seedFinance } from "./steps/finance";
import { seedFlow } from "./steps/flow";
import { seedSavings } from "./steps/savings";

/** Imports this small start no worker threads, whose warming up would cost more than the reading. */
const CHARACTERS_PER_IMPORT = 10_000_000;

/** Fills an empty store with a team's last sixteen weeks, by the same import as anyone's logs. */
export async function seedDemo(store: Store, now: number): Promise<void> {
  const plan = demoPlan(now);
  // With the changes in place first, each run is linked as it is read, and is derived only once.
  await seedFlow(store, plan);
  await seedChanges(store, plan);
  for (const person of plan.people) {
    for (const files of inPortions(logsOfPerson(plan, person))) {
      await withScratch((scratch) => {
        writeLogs(scratch(), files);
        return importLogs(store, { paths: [scratch()], person });
      });
    }
  }
  await seedSavings(store, plan);
  await seedFinance(store, plan);
  await updateLedger(store);
}

function* inPortions(runs: Iterable<LogFile[]>): Generator<LogFile[]> {
  let portion: LogFile[] = [];
  for (const files of runs) {
    portion.push(...files);
    if (portion.reduce((sum, { text }) => sum + text.length, 0) < CHARACTERS_PER_IMPORT) continue;
    yield portion;
    portion = [];
  }
  if (portion.length > 0) yield portion;
}
