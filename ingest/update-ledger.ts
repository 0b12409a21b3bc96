import { takeTurns } from "@/lib/store/database/turns";
import { replaceLedgers } from "@/lib/store/ledger/replace";
import { prepareLedger, readStaleFamilies } from "@/lib/store/ledger/upkeep";
import { settleLinks } from "@/lib/store/links/settle";
import { readSettings } from "@/lib/store/settings";
import type { Store } from "@/lib/store/store";
import type { OnProgress } from "./summary";
import { type Pool, type PoolOptions, withPool } from "./work/pool";

const EVIDENCE_BYTES_PER_JOB = 1 << 19;
/** What goes stale meanwhile gets another pass, but a steady flow must not keep one caller here. */
const MOST_PASSES = 4;

const turns = new WeakMap<Store, ReturnType<typeof takeTurns>>();

/**
 * Derives every stale family, and returns a warning for each that could not be derived. Callers take
 * turns, or a server's imports and its upkeep would each derive the same families.
 */
export function deriveStale(store: Store, pool: Pool, onProgress: OnProgress) {
  const inTurn = turns.get(store) ?? takeTurns();
  turns.set(store, inTurn);
  return inTurn(() => deriveInPasses(store, pool, onProgress));
}

async function deriveInPasses(store: Store, pool: Pool, onProgress: OnProgress) {
  const warnings = new Set<string>();
  for (let pass = 0; pass < MOST_PASSES && warnings.size === 0; pass++) {
    await settleLinks(store);
    const stale = await readStaleFamilies(store.sql);
    if (stale.length === 0) break;
    await pool({
      items: stale,
      bytesOf: ({ bytes }) => bytes,
      bytesPerJob: EVIDENCE_BYTES_PER_JOB,
      run: (items, thread) =>
        thread.run(
          "derive",
          items.map(({ family }) => family),
        ),
      onProgress: (done, total) => onProgress({ stage: "deriving", done, total }),
      async write(results) {
        for (const failure of results.flatMap(({ failures }) => failures)) warnings.add(failure);
        const ledgers = results.flatMap((result) => result.ledgers);
        await store.write((transaction) => replaceLedgers(transaction, ledgers));
      },
    });
  }
  return [...warnings];
}

/** Brings the ledger up to date. Until a family is done, its old figures are served. */
export async function updateLedger(
  store: Store,
  { onProgress = () => {}, mayBlock }: PoolOptions & { onProgress?: OnProgress } = {},
) {
  await prepareLedger(store, (await readSettings(store.sql)).timeZone);
  return withPool(store, { mayBlock }, (pool) => deriveStale(store, pool, onProgress));
}
