import { useLink } from "@/components/filters/use-link";
import type { ReportResult } from "@/lib/reports";

export interface SummaryProps {
  summary: ReportResult<"changes/summary">;
}

/** Makes addresses of the list of changes, narrowed or ordered. */
export function useListLink(): (choices: object) => string {
  const link = useLink();
  return (choices) => link("/changes", { tab: "list", ...choices });
}
