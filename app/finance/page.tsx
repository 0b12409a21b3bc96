import type { Metadata } from "next";
import { FinancePage } from "@/components/finance/finance-page";

export const metadata: Metadata = { title: "Finance" };

export default function Route() {
  return <FinancePage />;
}
