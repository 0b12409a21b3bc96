import { FinancePage } from "@/components/finance/finance-page";

export const metadata = { title: "Finance" };

export default function Page() {
  return <FinancePage />;
}
