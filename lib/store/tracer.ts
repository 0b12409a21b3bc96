import { deriveRuns } from "@/lib/derive/derive";
import type { Family } from "@/lib/ledger/family";
import type { Role } from "@/lib/ledger/vocabulary";
import { createPriceBook } from "@/lib/prices/book";
import { createLinker } from "./links/linker";
import { readSettings } from "./settings";
import { readInputsVersion } from "./stale";
import type { Sql } from "./store";

async function createTracer(sql: Sql, inputsVersion: string) {
  const settings = await readSettings(sql);
  const prices = createPriceBook(settings.prices);
  const rows = await sql.selectFrom("RoleOverride").selectAll().execute();
  const overrides = new Map(rows.map(({ thread, role }) => [thread, role as Role]));
  const link = await createLinker(sql, settings.changes);
  async function traceWithCues(family: Family) {
    const runs = deriveRuns(family, { settings, prices, overrides });
    return { runs, cues: await link(family, runs) };
  }
  return {
    inputsVersion,
    settings,
    prices,
    traceWithCues,
    trace: async (family: Family) => (await traceWithCues(family)).runs,
  };
}

export type Tracer = Awaited<ReturnType<typeof createTracer>>;
const tracers = new WeakMap<Sql, Tracer>();

/** Derives families with the store's settings, prices, overrides and links as they are now. */
export async function currentTracer(sql: Sql): Promise<Tracer> {
  // Read first, so that a tracer is never taken for newer than it is.
  const inputsVersion = await readInputsVersion(sql);
  const kept = tracers.get(sql);
  if (kept?.inputsVersion === inputsVersion) return kept;
  const tracer = await createTracer(sql, inputsVersion);
  tracers.set(sql, tracer);
  return tracer;
}
