import { type Members, readMembers } from "../evidence/read";
import { replaceLinkCues } from "../links/cues";
import { numberList } from "../lists";
import { swapSavings } from "../savings/replace";
import type { Transaction } from "../store";
import type { PackedLedger } from "./pack";
import { rollUp } from "./roll-up";
import { readSlices } from "./slices";

export interface FamilyLedger extends PackedLedger {
  family: number;
  /** What it was derived from. */
  members: Members;
}

/**
 * Swaps rows for new ones. Old rows are under any of `sessions`, since each may once have been
 * a family of its own.
 */
export async function swapLedgers(
  transaction: Transaction,
  sessions: readonly number[],
  ledgers: readonly FamilyLedger[],
): Promise<void> {
  const { sql } = transaction;
  const former = numberList(sessions);
  const removed = await readSlices(sql, sessions);
  for (const table of ["Run", "Slice", "SliceComponents"] as const) {
    await sql.deleteFrom(table).where("family", "in", former).execute();
  }
  const runs = ledgers.flatMap(({ family, runs }) => runs.map((run) => ({ family, ...run })));
  const slices = ledgers.flatMap(({ family, slices }) =>
    slices.map(({ components, ...slice }, position) => ({
      slice: { family, position, ...slice },
      components: { family, position, components },
    })),
  );
  await transaction.insertRows("Run", runs);
  await transaction.insertRows(
    "Slice",
    slices.map(({ slice }) => slice),
  );
  await transaction.insertRows(
    "SliceComponents",
    slices.map(({ components }) => components),
  );
  await replaceLinkCues(transaction, sessions, ledgers);
  await swapSavings(transaction, sessions, ledgers);
  await rollUp(
    transaction,
    ledgers.flatMap((ledger) => ledger.slices),
    removed,
  );
}

/** Replaces each family's rows and clears its mark, unless it has changed since it was read. */
export async function replaceLedgers(transaction: Transaction, ledgers: readonly FamilyLedger[]) {
  const { sql } = transaction;
  const now = new Map<number, string>();
  const families = ledgers.map(({ family }) => family);
  const state = ({ id, stale }: Members[number]) => `${id}:${stale} `;
  for (const member of await readMembers(sql, families)) {
    now.set(member.family, (now.get(member.family) ?? "") + state(member));
  }
  const current = ledgers.filter(
    ({ family, members }) => now.get(family) === members.map(state).join(""),
  );
  const sessions = current.flatMap(({ members }) => members.map(({ id }) => id));
  if (sessions.length === 0) return;
  await swapLedgers(transaction, sessions, current);
  await sql
    .updateTable("Session")
    .set({ stale: 0 })
    .where("id", "in", numberList(sessions))
    .execute();
}
