import type { ReportResult } from "@/lib/reports";
import type { CostUnit } from "@/lib/runs/cost-units";

/** What each section of a run's page is given. */
export interface RunProps {
  run: ReportResult<"run">;
  unit: CostUnit;
}
