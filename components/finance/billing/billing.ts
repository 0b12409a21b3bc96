import type { ReportResult } from "@/lib/reports";

/** The finance settings, and the sources, people and projects that they can name. */
export type Billing = ReportResult<"finance/billing">;

export interface BillingProps {
  billing: Billing;
}
