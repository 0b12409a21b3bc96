import type { CallRange } from "@/lib/runs/address";

interface RunSavingsProps {
  run: string;
  /** The thread in view, and the calls that are selected in it. */
  thread: string;
  calls: readonly CallRange[];
}

/** Findings, levers and tags, on a run's page. */
export function RunSavings(_: RunSavingsProps) {
  return null;
}
