import type { ReportResult } from "@/lib/reports";
import type { CallRange } from "@/lib/runs/address";
import type { CostUnit } from "@/lib/runs/cost-units";

export type Thread = ReportResult<"calls">;

/** What every strip of the chart is given. They share one horizontal axis: the calls in view. */
export interface StripProps {
  thread: Thread;
  view: CallRange;
  unit: CostUnit;
}

export function viewBoxOf({ firstCall, lastCall }: CallRange, top: number): string {
  return `${firstCall} ${-top} ${lastCall - firstCall + 1} ${top}`;
}

export function oneCall(call: number): CallRange {
  return { firstCall: call, lastCall: call };
}

/** Labels of the vertical axes stand in the margin on the left. */
export const AXIS_LABEL =
  "absolute right-full mr-1.5 whitespace-nowrap text-[0.6875rem] text-muted leading-none";

export const STRIP_TITLE = "mt-2 mb-0.5 text-[0.6875rem] text-muted leading-4";
