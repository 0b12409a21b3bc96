import { type ComponentCost, NANO_USD, type Slice } from "@/lib/ledger/rows";
import { noTokens } from "@/lib/ledger/tokens";
import type { Call } from "@/lib/ledger/trace";
import type { Component, Role } from "@/lib/ledger/vocabulary";
import { MINUTE } from "@/lib/time/zone";

const QUARTER_HOUR = 15 * MINUTE;

/** A component and a tool. */
export interface Lane {
  index: number;
  component: Component;
  tool: string;
}

/** A slice whose dollars are not yet rounded. */
export interface OpenSlice extends Omit<Slice, "components"> {
  byLane: (ComponentCost | undefined)[];
}

export function costIn(slice: OpenSlice, { index, component, tool }: Lane): ComponentCost {
  slice.byLane[index] ??= { component, tool, tokens: noTokens(), nanoUsd: 0, addedTokens: 0 };
  return slice.byLane[index];
}

function holds(slice: OpenSlice, quarter: number, role: Role, { setup, link }: Call): boolean {
  return (
    slice.quarter === quarter &&
    slice.role === role &&
    slice.model === setup.model &&
    slice.branch === (setup.branch ?? "") &&
    slice.change === (link?.change ?? "") &&
    slice.linkRule === (link?.rule ?? "") &&
    slice.afterFirstReview === (link?.afterFirstReview ?? false)
  );
}

/** Rounds the running sum, so that the parts add up to the rounded whole. */
function close({ byLane, ...slice }: OpenSlice): Slice {
  const components = byLane.filter((cost) => cost !== undefined);
  let sum = 0;
  for (const cost of components) {
    const before = Math.round(sum);
    sum += Math.max(0, cost.nanoUsd);
    cost.nanoUsd = Math.round(sum) - before;
  }
  return { ...slice, unloggedNanoUsd: Math.round(slice.unloggedNanoUsd), components };
}

/** One run's slices, as its calls are added. */
export class Slices {
  private readonly byQuarter = new Map<number, OpenSlice[]>();
  private readonly lanesByTool = new Map<string, Lane[]>();
  private laneCount = 0;

  lane(component: Component, tool: string): Lane {
    const lanes = this.lanesByTool.get(tool) ?? [];
    for (const lane of lanes) if (lane.component === component) return lane;
    const lane = { index: this.laneCount++, component, tool };
    this.lanesByTool.set(tool, [...lanes, lane]);
    return lane;
  }

  /** Counts the call, and returns the slice to which its costs belong. */
  add(call: Call, role: Role): OpenSlice {
    const slice = this.find(call, role);
    const requests = call.requests ?? 1;
    slice.calls += requests;
    if (!call.rates) slice.unpricedCalls += Math.max(1, requests);
    slice.unloggedNanoUsd += call.unloggedUsd * NANO_USD;
    return slice;
  }

  closed(): Slice[] {
    return [...this.byQuarter.values()].flat().map(close);
  }

  private find(call: Call, role: Role): OpenSlice {
    const number = Math.floor(call.at / QUARTER_HOUR);
    const quarter = number * QUARTER_HOUR;
    const slices = this.byQuarter.get(number) ?? [];
    for (const slice of slices) if (holds(slice, quarter, role, call)) return slice;
    const slice = {
      quarter,
      role,
      model: call.setup.model,
      branch: call.setup.branch ?? "",
      change: call.link?.change ?? "",
      linkRule: call.link?.rule ?? "",
      afterFirstReview: call.link?.afterFirstReview ?? false,
      calls: 0,
      unpricedCalls: 0,
      unloggedNanoUsd: 0,
      missingWorkers: 0,
      byLane: [],
    };
    this.byQuarter.set(number, [...slices, slice]);
    return slice;
  }
}
