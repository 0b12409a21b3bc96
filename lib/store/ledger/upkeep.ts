import { PRICES_VERSION } from "@/lib/prices/version";
import { inChunks } from "../lists";
import { restartLeverSums } from "../savings/lever-sums";
import { markStale } from "../stale";
import type { Sql, Store, Transaction } from "../store";
import { readValue, writeValue } from "../values";
import { dropFromIndex } from "./day-index";
import { readRollUpZone, rollUp, writeRollUpZone } from "./roll-up";
import { readSlices } from "./slices";

/** Raise it when the same evidence and settings would give other ledger rows. */
const RULES_VERSION = 7;
const LEDGER_VERSION = `${RULES_VERSION} ${PRICES_VERSION}`;
const FAMILIES_AT_ONCE = 500;

async function rollUpAgain(transaction: Transaction, zone: string): Promise<void> {
  const { sql } = transaction;
  await sql.deleteFrom("RollUp").execute();
  await sql.deleteFrom("RollUpComponents").execute();
  await dropFromIndex(sql, "all");
  await restartLeverSums(sql, []);
  await writeRollUpZone(sql, zone);
  const families = await sql.selectFrom("Run").select("family").distinct().execute();
  for (const chunk of inChunks(families, FAMILIES_AT_ONCE)) {
    const ids = chunk.map(({ family }) => family);
    await rollUp(transaction, await readSlices(sql, ids), []);
  }
}

/** Notices a release with new rules or prices, and a newly configured zone. */
export async function prepareLedger(store: Store, zone: string | undefined): Promise<void> {
  if ((await readValue(store.sql, "ledgerVersion")) !== LEDGER_VERSION) {
    await store.write(async ({ sql }) => {
      await markStale(sql, "all");
      await writeValue(sql, "ledgerVersion", LEDGER_VERSION);
    });
  }
  if (zone && zone !== (await readRollUpZone(store.sql))) {
    await store.write((transaction) => rollUpAgain(transaction, zone));
  }
}

/** Sums the slices afresh and marks everything stale, for when the ledger is in doubt. */
export async function distrustLedger(transaction: Transaction, zone: string): Promise<void> {
  await rollUpAgain(transaction, zone);
  await markStale(transaction.sql, "all");
}

export function readStaleFamilies(sql: Sql): Promise<{ family: number; bytes: number }[]> {
  return sql
    .selectFrom("Session")
    .select(({ fn }) => ["family", fn.sum<number>("bytes").as("bytes")])
    .where("family", "in", sql.selectFrom("Session").select("family").where("stale", ">", 0))
    .groupBy("family")
    .orderBy("family")
    .execute();
}
