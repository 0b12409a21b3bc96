import type { Metadata } from "next";
import { OverviewPage } from "@/components/overview/overview-page";

export const metadata: Metadata = { title: "Overview · Outlay" };

export default function Route() {
  return <OverviewPage />;
}
