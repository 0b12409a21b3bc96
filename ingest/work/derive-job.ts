import { ledgerOf } from "@/lib/derive/ledger";
import { isUserError, messageOf } from "@/lib/errors/user-error";
import type { Family } from "@/lib/ledger/family";
import { savingsOf } from "@/lib/savings/run-savings";
import { decodeBatch } from "@/lib/store/evidence/codec";
import type { PackedSession } from "@/lib/store/evidence/pack";
import { readFamily } from "@/lib/store/evidence/read";
import { type PackedLedger, packLedger } from "@/lib/store/ledger/pack";
import type { FamilyLedger } from "@/lib/store/ledger/replace";
import type { Store } from "@/lib/store/store";
import { currentTracer, type Tracer } from "@/lib/store/tracer";
import type { Reading } from "./read-job";

export interface DerivedSession {
  packed: PackedSession;
  /** Its ledger, should it turn out to be a family of its own. */
  alone?: PackedLedger;
}

export async function deriveLedger(tracer: Tracer, family: Family): Promise<PackedLedger> {
  const { runs, cues } = await tracer.traceWithCues(family);
  const derived = runs.map((run) => ({ run, ledger: ledgerOf(run) }));
  const savings = derived.map(({ run, ledger }) => savingsOf(run, ledger, tracer));
  return { ...packLedger(derived.map(({ ledger }) => ledger)), cues, savings };
}

/**
 * Most new sessions are tied to no other, so each is derived before it is stored, as a family of its
 * own. The result is used if that proves true.
 */
export async function deriveAloneJob(store: Store, { person, files, sessions: read }: Reading) {
  const tracer = await currentTracer(store.sql);
  const sessions: DerivedSession[] = [];
  for (const { packed, isNew, batches: kept } of read) {
    const batches = isNew ? (kept ?? packed.batches.map(decodeBatch)) : undefined;
    const derived = batches && deriveLedger(tracer, { source: packed.source, person, batches });
    // A failure leaves it stale, and is reported when it is derived from the store.
    sessions.push({ packed, alone: await derived?.catch(() => undefined) });
  }
  return { files, sessions, inputsVersion: tracer.inputsVersion };
}

/** Derives stored families. One that fails stays stale, and does not hold up the others. */
export async function deriveJob(store: Store, families: number[]) {
  const ledgers: FamilyLedger[] = [];
  const failures: string[] = [];
  for (const id of families) {
    const read = await store.snapshot((sql) => readFamily(sql, id));
    if (!read) continue;
    // After the evidence: whatever changes from here on also changes the members' marks.
    const tracer = await currentTracer(store.sql);
    const name = read.family.batches[0]?.session;
    try {
      const ledger = await deriveLedger(tracer, read.family);
      ledgers.push({ ...ledger, family: id, members: read.members });
    } catch (error) {
      if (isUserError(error)) throw error;
      failures.push(`Run ${name} is stored, but is missing from the figures: ${messageOf(error)}`);
    }
  }
  return { ledgers, failures };
}
