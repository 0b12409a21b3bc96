import { useReport } from "@/components/data/use-report";
import type { ReportResult } from "@/lib/reports";
import { useCallFilters } from "./use-call-filters";

export type Projection = ReportResult<"whatif">;

export interface ProjectionProps {
  levers: string[];
  /** Keeps the last projection, and starts no replay yet. */
  waits: boolean;
}

/** The calls in view, replayed with these levers together. */
export function useProjection({ levers, waits }: ProjectionProps) {
  return useReport("whatif", { ...useCallFilters(), lever: levers }, { enabled: !waits });
}
