import { clonePages } from "@/ingest/forges/git/clone";
import { githubLister } from "@/ingest/forges/github/list";
import { gitlabLister } from "@/ingest/forges/gitlab/list";
import { apiOf, tokenFor } from "@/ingest/forges/hosts";
import type { Location } from "@/ingest/forges/locate";
import type { SyncPage } from "@/ingest/forges/page";
import { forgePages } from "@/ingest/forges/passes";
import type { Patience } from "@/ingest/forges/patience";
import { messageOf, UserError } from "@/lib/errors/user-error";
import {
  endFeed,
  type Feed,
  noteDefaultBranch,
  noteFeed,
  readFeeds,
} from "@/lib/store/changes/repos";
import { readRepoChanges } from "@/lib/store/changes/rows";
import { applyPatches } from "@/lib/store/changes/write";
import type { Store } from "@/lib/store/store";

export interface SyncProgress {
  repo: string;
  read: number;
  total?: number;
  /** It is waiting this many milliseconds for a rate limit to pass. */
  waiting?: number;
}

export interface SyncOptions extends Omit<Patience, "onWait"> {
  onProgress?(progress: SyncProgress): void;
}

interface RepoOptions extends SyncOptions {
  since?: number;
  /** The repo was taken from the store, so it is not added again if it has since been deleted. */
  isKnown?: boolean;
}

export interface SyncOutcome {
  repo: string;
  kind: Location["kind"];
  added: number;
  updated: number;
  unchanged: number;
  warnings: string[];
  /** Why it stopped early. */
  problem?: string;
}

async function pagesOf(
  store: Store,
  location: Location,
  stored: string | null,
  since: number | undefined,
  patience: Patience,
) {
  const { repo, kind, address } = location;
  if (kind === "clone") {
    const known = await readRepoChanges(store.sql, repo);
    return clonePages(address, { repo, known, since: since ?? Number(stored) });
  }
  const lister = kind === "github" ? githubLister : gitlabLister;
  const list = lister(apiOf(kind, address), await tokenFor(kind, address), repo, patience);
  return forgePages(list, stored, since);
}

/** A repo that was forgotten while it synced must stay forgotten. */
function storePage(store: Store, location: Location, page: SyncPage, isFirst: boolean) {
  return store.write(async (transaction) => {
    const { sql } = transaction;
    if (!isFirst && !feedOf(await readFeeds(sql), location)) {
      throw new UserError(`${location.repo} was deleted during its sync`, "conflict");
    }
    const outcome = await applyPatches(transaction, page.patches);
    await noteFeed(sql, { ...location, cursor: page.cursor ?? null });
    if (page.defaultBranch) await noteDefaultBranch(sql, location.repo, page.defaultBranch);
    return outcome;
  });
}

function feedOf(feeds: Feed[], { repo, kind }: Location): Feed | undefined {
  return feeds.find((feed) => feed.repo === repo && feed.kind === kind);
}

/** Reads what is new in one repo. A failure is noted on the repo, and keeps what was read. */
export async function syncRepo(
  store: Store,
  location: Location,
  { since, isKnown, onProgress, ...options }: RepoOptions = {},
): Promise<SyncOutcome> {
  const { repo, kind, address } = location;
  const refreshedAt = Date.now();
  const feed = feedOf(await readFeeds(store.sql), location);
  const outcome: SyncOutcome = { repo, kind, added: 0, updated: 0, unchanged: 0, warnings: [] };
  const seen = new Set<number>();
  let total: number | undefined;
  const report = (waiting?: number) => onProgress?.({ repo, read: seen.size, total, waiting });
  let isFirst = !feed && !isKnown;
  try {
    const stored = feed && (kind === "clone" || feed.address === address) ? feed.cursor : null;
    for await (const page of await pagesOf(store, location, stored, since, {
      ...options,
      onWait: report,
    })) {
      options.signal?.throwIfAborted();
      const cursor = kind === "clone" ? String(since ?? stored ?? 0) : page.cursor;
      const { added, updated } = await storePage(store, location, { ...page, cursor }, isFirst);
      isFirst = false;
      for (const { number } of page.patches) seen.add(number);
      outcome.added += added;
      outcome.updated += updated;
      outcome.warnings = [...new Set([...outcome.warnings, ...(page.warnings ?? [])])];
      total = page.total ?? total;
      report();
    }
  } catch (error) {
    if (isFirst || options.signal?.aborted) throw error;
    outcome.problem = messageOf(error);
  }
  const { problem = null } = outcome;
  await store.write(({ sql }) =>
    endFeed(sql, location, problem ? { problem } : { problem, refreshedAt }),
  );
  return { ...outcome, unchanged: Math.max(0, seen.size - outcome.added - outcome.updated) };
}
