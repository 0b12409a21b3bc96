import type { ChangeFacts } from "@/lib/changes/facts";
import { formatDuration } from "@/lib/format/numbers";
import { HOUR } from "@/lib/time/zone";
import type { Rules } from "./settings";

/** One repo's changes as they were known at an instant. */
export interface Subject {
  repo: string;
  changes: readonly ChangeFacts[];
  at: number;
  /** The last import or complete sync. */
  refreshedAt: number | null;
  rules: Rules;
}

/** Why nothing can be said of its queue, which is not the same as an empty queue. */
export function whyNoQueue({ repo, changes }: Subject): string | null {
  if (changes.length === 0) return `No change of ${repo} is known at that time.`;
  if (changes.every((facts) => facts.change.fromCloneOnly)) {
    return `${repo} is known only from a clone, which shows no open changes or reviews.`;
  }
  return null;
}

/** Why the gate can give neither go nor pause. */
export function whyNoDecision(subject: Subject): string | null {
  const { repo, at, refreshedAt, rules } = subject;
  const noQueue = whyNoQueue(subject);
  if (noQueue) return noQueue;
  if (refreshedAt === null) return `The first sync of ${repo} has not finished.`;
  const limit = rules.maxDataAgeHours * HOUR;
  if (at - refreshedAt <= limit) return null;
  return `The data of ${repo} is ${formatDuration(at - refreshedAt)} old, over the limit of ${formatDuration(limit)}. Sync or import it again.`;
}

/** When a change last opened or ended. */
export function lastActivityOf(changes: readonly ChangeFacts[]): number | null {
  const last = changes.reduce(
    (latest, facts) => Math.max(latest, facts.endedAt ?? facts.createdAt),
    -Infinity,
  );
  return changes.length > 0 ? last : null;
}
