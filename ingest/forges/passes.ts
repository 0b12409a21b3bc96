import { MINUTE } from "@/lib/time/zone";
import type { SyncPage } from "./page";

/** One page of a forge's changes, the most recently updated first. */
export type ListChanges = (request: {
  after?: string;
  onlyOpen: boolean;
  /** Older changes are not wanted. */
  updatedSince: number;
}) => Promise<SyncPage & { next?: string }>;

interface Pass {
  after?: string;
  onlyOpen?: boolean;
  /** The latest update that it saw when it began, by the forge's clock. */
  newest?: number;
}

interface Cursor {
  /** The earliest instant that the user asked for. */
  since: number;
  /** Whatever was updated from `since` up to here has been read. Absent until a pass ends. */
  readUntil?: number;
  pass?: Pass;
}

/** A forge's lists lag a little behind its writes. */
const OVERLAP = 10 * MINUTE;

function startingCursor(stored: string | null, since: number | undefined): Cursor {
  const cursor: Cursor | undefined = stored ? JSON.parse(stored) : undefined;
  return cursor && (since ?? Infinity) >= cursor.since ? cursor : { since: since ?? 0 };
}

function advance({ pass = {}, ...cursor }: Cursor, newest: number, next?: string): Cursor {
  const seen = { ...pass, newest: pass.newest ?? newest };
  if (next) return { ...cursor, pass: { ...seen, after: next } };
  // Open changes older than `since` are read too, or the queue would look too short.
  const needsOpen = cursor.since > 0 && cursor.readUntil === undefined && !pass.onlyOpen;
  if (needsOpen) return { ...cursor, pass: { newest: seen.newest, onlyOpen: true } };
  return { ...cursor, readUntil: Math.max(seen.newest, cursor.readUntil ?? cursor.since) };
}

/**
 * Reads what was updated since the last sync. A change that is updated meanwhile moves to the
 * front of the list, so a pass that was resumed or took several pages is followed by another.
 */
export async function* forgePages(
  list: ListChanges,
  stored: string | null,
  since?: number,
): AsyncGenerator<SyncPage> {
  let cursor = startingCursor(stored, since);
  for (let passes = 0; passes < 2; passes++) {
    let isPaged = false;
    do {
      const { after, onlyOpen = false } = cursor.pass ?? {};
      const from = cursor.readUntil === undefined ? cursor.since : cursor.readUntil - OVERLAP;
      const updatedSince = onlyOpen ? 0 : from;
      const { next, ...page } = await list({ after, onlyOpen, updatedSince });
      isPaged ||= cursor.pass !== undefined;
      cursor = advance(
        cursor,
        Math.max(0, ...page.patches.map(({ updatedAt = 0 }) => updatedAt)),
        next,
      );
      yield {
        ...page,
        total: updatedSince > 0 || onlyOpen ? undefined : page.total,
        cursor: JSON.stringify(cursor),
      };
    } while (cursor.pass);
    if (!isPaged) return;
  }
}
