import type { RunTrace } from "@/lib/ledger/trace";
import type { Context } from "./context";
import { readFamily } from "./evidence/read";
import type { Sql } from "./store";
import { currentTracer } from "./tracer";
import { readVersion } from "./values";

/** The family last opened: a run's page asks for it again with every thread and lever. */
const lastOpened = new WeakMap<Sql, { name: string; runs: RunTrace[] }>();

/** The result is shared with later callers, so it must not be changed. */
export async function loadRun({ store }: Context, id: string): Promise<RunTrace | undefined> {
  const version = await readVersion(store.sql);
  const found = await store.sql
    .selectFrom("Run")
    .innerJoin("Session", "Session.id", "Run.family")
    .select("Session.family")
    .where("Run.id", "=", id)
    .orderBy("foreignCalls")
    .orderBy("Session.family")
    .executeTakeFirst();
  if (!found) return undefined;
  const name = `${found.family} ${version}`;
  let opened = lastOpened.get(store.sql);
  if (opened?.name !== name) {
    const read = await store.snapshot((sql) => readFamily(sql, found.family));
    const tracer = await currentTracer(store.sql);
    opened = { name, runs: read ? await tracer.trace(read.family) : [] };
    lastOpened.set(store.sql, opened);
  }
  return opened.runs.find((run) => run.id === id);
}
