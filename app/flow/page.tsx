import { FlowPage } from "@/components/flow/flow-page";

export const metadata = { title: "Flow" };

export default function Page() {
  return <FlowPage />;
}
