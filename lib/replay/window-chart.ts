import type { Role } from "@/lib/ledger/vocabulary";
import type { Levers } from "./levers";
import { type ReplayInputs, replayThread } from "./replay-thread";
import type { RunTape, TapeThread } from "./tape";

export type WindowPoint = { call: number; actual: number; projected: number };

export interface WindowChart {
  run: string;
  name: string;
  thread: string;
  role: Role;
  calls: number;
  /** Calls are numbered from one. */
  points: WindowPoint[];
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
  replayThread(thread, levers, inputs, (call, window) => {
    points.push({ call: points.length + 1, actual: call.context, projected: Math.round(window) });
  });
  return {
    run,
    name,
    thread: thread.id,
    role: thread.role,
    calls: points.length,
    points: thin(points),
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
