import { NANO_USD } from "@/lib/ledger/rows";
import type { Role } from "@/lib/ledger/vocabulary";
import type { Levers } from "./levers";
import { type ReplayInputs, replayThread } from "./replay-thread";
import type { RunTape, TapeThread } from "./tape";

export type WindowPoint = {
  call: number;
  actual: number;
  projected: number;
  /** Running totals. */
  actualUsd: number;
  projectedUsd: number;
};

export interface WindowChart {
  run: string;
  name: string;
  thread: string;
  role: Role;
  calls: number;
  /** Calls are numbered from one. */
  points: WindowPoint[];
  changesOnlyCost: boolean;
}

const MOST_BUCKETS = 300;

/** One thread's window, as recorded and as projected. */
export function windowChart(
  { id: run, name }: RunTape,
  thread: TapeThread,
  levers: Levers,
  inputs: ReplayInputs,
): WindowChart {
  const points: WindowPoint[] = [];
  const sum = { actualUsd: 0, projectedUsd: 0 };
  replayThread(thread, levers, inputs, {
    watch: (call, window, usd) => {
      sum.actualUsd += call.counted ? call.usd : 0;
      sum.projectedUsd += usd;
      const sizes = { actual: call.context, projected: Math.round(window) };
      points.push({ call: points.length + 1, ...sizes, ...sum });
    },
  });
  const changesOnlyCost =
    Math.abs(sum.actualUsd - sum.projectedUsd) > 1 / NANO_USD &&
    points.every(({ actual, projected }) => actual === projected);
  const { id, role } = thread;
  return {
    run,
    name,
    thread: id,
    role,
    calls: points.length,
    points: thin(points),
    changesOnlyCost,
  };
}

/** Keeps each stretch's highest and lowest projection, so that a sawtooth keeps its teeth. */
function thin(points: WindowPoint[]): WindowPoint[] {
  const size = Math.ceil(points.length / MOST_BUCKETS);
  const kept = new Set([points[0], points.at(-1)]);
  for (let start = 0; start < points.length; start += size) {
    const bucket = points.slice(start, start + size).sort((a, b) => a.projected - b.projected);
    kept.add(bucket[0]).add(bucket.at(-1));
  }
  return points.filter((point) => kept.has(point));
}
