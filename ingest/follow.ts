import { messageOf } from "@/lib/errors/user-error";
import { readStamps } from "@/lib/store/log-files";
import type { Store } from "@/lib/store/store";
import { HOUR } from "@/lib/time/zone";
import { type FoundFile, foundFile, searchAgentFolders } from "./files/find";
import { importLive } from "./import-live";
import { startSummary } from "./tally";

const TICK_MS = 100;
/** Searching every folder may take one part in this many of the time. */
const SEARCH_PAUSE_FACTOR = 30;
const SHORTEST_SEARCH_PAUSE_MS = 750;
const ACTIVE_FOR_MS = 24 * HOUR;
const MOST_ACTIVE_FILES = 100;
const PAUSE_AFTER_FAILURE_MS = 5000;

/** Returns a function that gives the files worth checking now: all at times, else those in use. */
function watchList(): () => FoundFile[] {
  let active: FoundFile[] = [];
  let nextSearch = 0;
  return () => {
    const start = Date.now();
    if (start < nextSearch)
      return active.flatMap(({ path, group }) => foundFile(path, group) ?? []);
    const { files } = searchAgentFolders();
    const pause = (Date.now() - start) * SEARCH_PAUSE_FACTOR;
    nextSearch = Date.now() + Math.max(SHORTEST_SEARCH_PAUSE_MS, pause);
    active = files
      .filter(({ changedAt }) => changedAt > start - ACTIVE_FOR_MS)
      .sort((first, second) => second.changedAt - first.changedAt)
      .slice(0, MOST_ACTIVE_FILES);
    return files;
  };
}

/**
 * Imports what the agents write, until the returned function is called. It polls, because file
 * events are lost on network and container mounts, and run out on large folders.
 */
export function followLogs(
  store: Store,
  warn: (message: string) => void = console.error,
): () => Promise<void> {
  const filesToCheck = watchList();
  const warned = new Set<string>();
  let stamps: Map<string, string> | undefined;

  async function catchUp(): Promise<void> {
    const known = stamps ?? (await readStamps(store.sql));
    stamps = known;
    const changed = filesToCheck().filter(({ name, stamp }) => known.get(name) !== stamp);
    if (changed.length === 0) return;
    const summary = startSummary({ files: changed, problems: [] });
    await importLive(store, changed, summary, {});
    for (const { name, stamp } of changed) known.set(name, stamp);
  }

  let timer: NodeJS.Timeout | undefined;
  let stopped = false;
  async function tick(): Promise<void> {
    let pause = TICK_MS;
    try {
      await catchUp();
    } catch (error) {
      const message = `New calls could not be imported: ${messageOf(error)}`;
      if (!warned.has(message)) warn(message);
      warned.add(message);
      pause = PAUSE_AFTER_FAILURE_MS;
    }
    if (stopped) return;
    timer = setTimeout(() => {
      ticking = tick();
    }, pause).unref();
  }
  let ticking = tick();

  return async () => {
    stopped = true;
    clearTimeout(timer);
    await ticking;
  };
}
