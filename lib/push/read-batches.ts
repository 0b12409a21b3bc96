import { parseOrRefuse } from "@/lib/errors/parse";
import { messageOf, UserError } from "@/lib/errors/user-error";
import type { EvidenceBatch } from "@/lib/ledger/evidence";
import { batchSchema } from "./batch-schema";

/** One batch a line. A fault in any of them refuses them all. */
export function readBatches(text: string): EvidenceBatch[] {
  return text.split("\n").flatMap((line, index) => {
    if (line.trim() === "") return [];
    try {
      // The checked copy has its fields in another order, which would change the batch's digest.
      const batch: EvidenceBatch = JSON.parse(line);
      parseOrRefuse(batchSchema, batch);
      return [batch];
    } catch (error) {
      const reason = error instanceof SyntaxError ? "it is not JSON" : messageOf(error);
      throw new UserError(`Nothing was stored, because of line ${index + 1}: ${reason}`);
    }
  });
}
