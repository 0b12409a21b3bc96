import {
  authorMinutesOf,
  delayDaysOf,
  incidentProbabilityOf,
  reviewMinutesOf,
  reworkMinutesOf,
} from "./effort";
import type { ChangeFacts } from "./facts";
import type { CostSettings } from "./settings";

export const TERMS = ["generation", "rediscovery", "review", "rework", "delay", "risk"] as const;
export type Term = (typeof TERMS)[number];

/** Dollars. The six are disjoint, and add up to the total. */
export type Terms = Record<Term | "total", number>;

export function noTerms(): Terms {
  return { total: 0, generation: 0, rediscovery: 0, review: 0, rework: 0, delay: 0, risk: 0 };
}

/** What is unknown adds nothing here, so whoever shows a cost must also show its gaps. */
export function costOf(facts: ChangeFacts, cost: CostSettings, now: number): Terms {
  const perMinute = cost.hourlyRate / 60;
  const { spend } = facts;
  const generation = (spend?.generation ?? 0) + (authorMinutesOf(facts, cost) ?? 0) * perMinute;
  const rediscovery = spend?.rediscovery ?? 0;
  const review = (reviewMinutesOf(facts, cost) ?? 0) * perMinute;
  const rework = (spend?.rework ?? 0) + (reworkMinutesOf(facts, cost) ?? 0) * perMinute;
  const delay = (delayDaysOf(facts, cost, now) ?? 0) * cost.delayPerDay;
  const risk =
    facts.state === "merged" ? incidentProbabilityOf(facts, cost) * cost.incidentLoss : 0;
  const total = generation + rediscovery + review + rework + delay + risk;
  return { total, generation, rediscovery, review, rework, delay, risk };
}

export function addTerms(sum: Terms, terms: Terms): void {
  sum.total += terms.total;
  sum.generation += terms.generation;
  sum.rediscovery += terms.rediscovery;
  sum.review += terms.review;
  sum.rework += terms.rework;
  sum.delay += terms.delay;
  sum.risk += terms.risk;
}

/** Null when nothing was accepted. */
export function perAccepted(sum: Terms, accepted: number): Terms | null {
  if (accepted === 0) return null;
  const each = { ...sum, total: sum.total / accepted };
  for (const term of TERMS) each[term] /= accepted;
  return each;
}
