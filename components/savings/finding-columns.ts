import type { TableColumn } from "@/components/ui/table/column";
import { amountText } from "@/lib/findings/wording";
import type { ReportResult } from "@/lib/reports";

export type Finding = ReportResult<"findings">["findings"][number];

export const SUMMARY_COLUMN: TableColumn<Finding> = {
  title: "What happened",
  format: "text",
  value: ({ summary }) => summary,
  csvOnly: true,
};

export const COST_COLUMN: TableColumn<Finding> = {
  title: "Cost",
  format: "usd",
  value: ({ usd }) => usd,
  render: (finding) => amountText(finding),
};
