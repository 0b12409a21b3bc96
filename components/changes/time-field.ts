import { MINUTE } from "@/lib/time/zone";

/** What a `datetime-local` field holds is in the reader's own zone. */
export const instantOfField = (local?: string) =>
  local ? new Date(local).toISOString() : undefined;

/** The first minute that is not before an instant, as such a field holds it. */
export function fieldOfInstant(instant: number): string {
  const minute = new Date(Math.ceil(instant / MINUTE) * MINUTE);
  const local = minute.getTime() - minute.getTimezoneOffset() * MINUTE;
  return new Date(local).toISOString().slice(0, "2026-01-01T00:00".length);
}
