import { withProgress } from "@/cli/output/import-summary";
import { warn } from "@/cli/output/print";
import { updateLedger } from "@/ingest/update-ledger";
import type { Store } from "@/lib/store/store";

/** Links the runs that new changes bear on, which can be most of the ledger. */
export async function relink(store: Store): Promise<void> {
  const warnings = await withProgress((onProgress) =>
    updateLedger(store, { onProgress, mayBlock: true }),
  );
  for (const warning of warnings) warn(warning);
}
