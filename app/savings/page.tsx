import { SavingsPage } from "@/components/savings/savings-page";

export const metadata = { title: "Savings" };

export default function Route() {
  return <SavingsPage />;
}
