import { NANO_USD } from "@/lib/ledger/rows";
import { sumOf } from "@/lib/ledger/tokens";
import type { Component, Role } from "@/lib/ledger/vocabulary";
import { addCost, type Cost, noCost } from "@/lib/replay/cost";
import type { Rule } from "../subject";

const isWorker = (role: Role) => role !== "controller" && role !== "solo" && role !== "overhead";

/** The baseline is most of any short thread, which says nothing until there are several. */
const LEAST_WORKERS = 3;

export const heavyBaseline: Rule = ({ threads, ledger }, { cost, hits }) => {
  const workers = threads.filter(({ tape }) => isWorker(tape.role));
  if (workers.length < LEAST_WORKERS) return;
  const costs = new Map<Component, Cost>();
  for (const { role, components } of ledger.slices) {
    if (!isWorker(role)) continue;
    for (const { component, tokens, nanoUsd } of components) {
      const sum = costs.get(component) ?? noCost();
      costs.set(component, sum);
      addCost(sum, tokens, nanoUsd / NANO_USD);
    }
  }
  const baseline = costs.get("baseline");
  const [largest] = [...costs.values()].sort(
    (a, b) => b.usd - a.usd || sumOf(b.tokens) - sumOf(a.tokens),
  );
  if (!baseline || baseline !== largest) return;
  addCost(cost, baseline.tokens, baseline.usd);
  for (const thread of workers) {
    const { calls } = thread.tape;
    const tokens = calls.find(({ counted }) => counted)?.baseline;
    if (tokens) hits.push({ thread, first: 0, last: calls.length - 1, tokens });
  }
};
