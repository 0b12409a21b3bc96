import type { EvidenceBatch } from "@/lib/ledger/evidence";
import type { Transaction } from "../store";
import { type PackedSession, packBatch } from "./pack";
import { writeEvidence } from "./write";

/** Safe to repeat. A call that another person sent first stays theirs, and counts as `foreign`. */
export async function storeEvidence(
  transaction: Transaction,
  person: string,
  batches: readonly EvidenceBatch[],
): Promise<{ added: number; known: number; foreign: number }> {
  const sessions = new Map<string, PackedSession>();
  for (const batch of batches) packBatch(sessions, batch);
  return (await writeEvidence(transaction, person, [...sessions.values()])).calls;
}
