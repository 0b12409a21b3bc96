import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@/lib/errors/user-error";
import { readSyncedFeeds } from "@/lib/store/changes/repos";
import { MINUTE } from "@/lib/time/zone";
import type { Service } from "./service";

const FRESH_FOR = 10 * MINUTE;

/** Syncs each repo again once its last sync, by anyone, is old. It ends when the server stops. */
export async function keepSynced(
  {
    store,
    log,
    refreshLedger,
    stopping: signal,
  }: Pick<Service, "store" | "log" | "refreshLedger" | "stopping">,
  { freshFor = FRESH_FOR } = {},
): Promise<void> {
  const triedAt = new Map<string, number>();
  async function syncDue(): Promise<void> {
    for (const { refreshedAt, ...location } of await readSyncedFeeds(store.sql)) {
      const name = `${location.repo} (${location.kind})`;
      if (Date.now() - Math.max(refreshedAt ?? 0, triedAt.get(name) ?? 0) < freshFor) continue;
      triedAt.set(name, Date.now());
      const { syncRepo } = await import("@/ingest/changes/sync-repo");
      const { problem } = await syncRepo(store, location, { signal, isKnown: true });
      if (problem) log.warn(`${name} could not be synced: ${problem}`);
      await refreshLedger();
    }
  }
  while (!signal?.aborted) {
    await syncDue().catch((error) => signal?.aborted || log.warn(messageOf(error)));
    await sleep(freshFor / 10, 0, { signal, ref: false }).catch(() => {});
  }
}
