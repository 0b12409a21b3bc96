import type { outgoing } from "@/ingest/push/outgoing";
import type { Sent } from "@/ingest/push/send";
import { countOf, formatCount } from "@/lib/format/numbers";

export function sentText({ batches, calls }: Sent): string {
  if (batches === 0) return "There is nothing new to send.";
  const { added, known, foreign } = calls;
  const flagged =
    foreign > 0
      ? ` Someone else sent ${formatCount(foreign)} first, and those count for them.`
      : "";
  return `Sent ${countOf(added, "new call")}, and ${formatCount(known)} that the server had.${flagged}`;
}

export function leftOutNotes({
  excluded,
  deleted,
  people,
}: ReturnType<typeof outgoing>["leftOut"]): string[] {
  return [
    excluded.size > 0 && `Left out ${countOf(excluded.size, "session")} by --exclude.`,
    deleted.size > 0 &&
      `Left out ${countOf(deleted.size, "session")} that an admin deleted from the server.`,
    people.size > 0 &&
      `Left out the logs imported as ${[...people].sort().join(", ")}. If they are yours, add --person.`,
  ].filter((note) => note !== false);
}
