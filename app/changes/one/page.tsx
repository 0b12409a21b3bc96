import type { Metadata } from "next";
import { ChangePage } from "@/components/changes/change/change-page";

export const metadata: Metadata = { title: "Change" };

export default function Route() {
  return <ChangePage />;
}
