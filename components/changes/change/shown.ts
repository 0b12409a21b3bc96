import type { ReportResult } from "@/lib/reports";

export interface ChangeProps {
  change: ReportResult<"changes/show">;
}
