import type { Term } from "@/lib/format/labels";
import { countOf, formatUsd } from "@/lib/format/numbers";

export const GATES = [
  "invariants",
  "characterisation",
  "shadow",
  "reconciliation",
  "rollback",
] as const;
export type Gate = (typeof GATES)[number];

export const GATE_TERMS: Record<Gate, Term> = {
  invariants: {
    label: "Invariant inventory",
    explanation: "A written list of the rules that the old system upholds.",
  },
  characterisation: {
    label: "Characterisation tests",
    explanation: "Tests that pin what the old system does today, quirks included.",
  },
  shadow: {
    label: "Shadow execution",
    explanation: "The new system runs on live input while the old one still answers.",
  },
  reconciliation: {
    label: "Reconciliation",
    explanation: "The two systems' outputs agree over a full business cycle.",
  },
  rollback: {
    label: "Instant rollback",
    explanation: "One switch returns traffic to the old system.",
  },
};

export interface RewriteCase {
  /** Dollars a year. */
  maintenanceNow: number;
  maintenanceAfter: number;
  transitionCost: number;
  cutoverProbability: number;
  cutoverLoss: number;
  monthsToCutover: number;
  years: number;
  discountRate: number;
  funded: Gate[];
}

/** Costs fall today. Each year's saving is discounted from that year's end. */
export function weighRewrite(given: RewriteCase) {
  const expectedLoss = given.cutoverProbability * given.cutoverLoss;
  const cost = given.transitionCost + expectedLoss;
  const yearlySaving = given.maintenanceNow - given.maintenanceAfter;
  let savings = 0;
  const years = Array.from({ length: given.years }, (_, index) => {
    const year = index + 1;
    const afterCutover = Math.min(1, Math.max(0, year - given.monthsToCutover / 12));
    const discounted = (yearlySaving * afterCutover) / (1 + given.discountRate) ** year;
    savings += discounted;
    return { year, discounted, savings, net: savings - cost };
  });
  const pays = savings > cost;
  const unfunded = GATES.filter((gate) => !given.funded.includes(gate));
  const room = (savings - given.transitionCost) / given.cutoverLoss;
  return {
    decision: pays && unfunded.length === 0 ? ("rewrite" as const) : ("modify" as const),
    pays,
    unfunded,
    savings,
    expectedLoss,
    cost,
    net: savings - cost,
    paybackYear: years.find(({ net }) => net > 0)?.year ?? null,
    /** The chance of a failed cutover at which it stops paying, if there is one. */
    breakEvenProbability: room > 0 && room <= 1 ? room : null,
    years,
  };
}

export function rewriteSentence(result: ReturnType<typeof weighRewrite>): string {
  const { pays, unfunded, savings, cost, years } = result;
  const effect =
    savings < 0 ? `adds ${formatUsd(-savings)} of maintenance` : `saves ${formatUsd(savings)}`;
  const sums = `${effect} over ${countOf(years.length, "year")} and costs ${formatUsd(cost)}`;
  if (!pays) return `A rewrite ${sums}, so it does not pay.`;
  if (unfunded.length === 0) return `A rewrite ${sums}, and all five gates are funded.`;
  const names = unfunded.map((gate) => GATE_TERMS[gate].label.toLowerCase()).join(", ");
  return `A rewrite ${sums}, but ${countOf(unfunded.length, "gate is", "gates are")} not funded: ${names}.`;
}
