import { join } from "node:path";
import { withScratch } from "@/ingest/files/scratch";
import { importLogs } from "@/ingest/import-logs";
import { updateLedger } from "@/ingest/update-ledger";
import type { Store } from "@/lib/store/store";
import { writeLogs } from "./agent/logs";
import { logsOfPerson } from "./logs";
import { demoPlan } from "./plan";
import { seedChanges } from "./steps/changes";
import { seedFinance } from "./steps/finance";
import { seedFlow } from "./steps/flow";
import { seedSavings } from "./steps/savings";

/** Flow makes the changes, which the later steps build on. */
const STEPS = [seedFlow, seedChanges, seedSavings, seedFinance];

/** Fills an empty store with a team's last sixteen weeks, by the same import as anyone's logs. */
export async function seedDemo(store: Store, now: number): Promise<void> {
  const plan = demoPlan(now);
  await withScratch(async (scratch) => {
    for (const person of plan.people) {
      const folder = join(scratch(), person);
      for (const files of logsOfPerson(plan, person)) writeLogs(folder, files);
      await importLogs(store, { paths: [folder], person });
    }
  });
  for (const step of STEPS) await step(store, plan);
  await updateLedger(store);
}
