import type { ChangePatch } from "@/lib/changes/merge";

/** A stretch of a sync. It is stored together with its cursor, so that a sync can stop anywhere. */
export interface SyncPage {
  patches: ChangePatch[];
  cursor?: string;
  defaultBranch?: string;
  /** How many changes this sync will read, where that is known. */
  total?: number;
  warnings?: string[];
}
