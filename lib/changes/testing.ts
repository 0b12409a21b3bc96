import { HOUR } from "@/lib/time/zone";
import type { Change, Review } from "./change";

/** An instant some hours into Monday 2 March 2026. */
export const hour = (hours: number) => Date.parse("2026-03-02T00:00:00Z") + hours * HOUR;

export function aChange(fields: Partial<Change> = {}): Change {
  return {
    repo: "example/service",
    number: 1,
    title: `Change ${fields.number ?? 1}`,
    author: { login: "engineer-1" },
    createdAt: hour(0),
    ...fields,
  };
}

export function aReview(login: string, state: Review["state"], hours: number, commit?: string) {
  return { author: { login }, state, at: hour(hours), commit } satisfies Review;
}
