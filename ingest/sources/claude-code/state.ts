import type { OpenUse } from "../cues/tools";

/** What one pass over a file hands to the next. */
export interface State {
  /** The session of the latest record. */
  session?: string;
  /** The first folder that the file names. */
  folder?: string;
  openUses: OpenUse[];
  /** In 1.0 a sidechain has no id, and is known by its first record: recent records with theirs. */
  sidechains: [uuid: string, first: string][];
  /** A record that is not of the main thread has been seen. */
  hasWorkerRecord?: boolean;
  isFork?: boolean;
  title?: { rank: number; digest: number };
  /** Summaries name the last record of the session that they describe, which may be another. */
  summaries: [leaf: string, title: string][];
  lastRecord?: string;
  /** The latest call whose logged id does not tell it from others. */
  relayedCall?: { firstLine: number; context: number };
}

export function initialState(): State {
  return { openUses: [], sidechains: [], summaries: [] };
}
