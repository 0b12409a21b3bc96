import { PilotPage } from "@/components/pilots/pilot-page";

export const metadata = { title: "Pilot" };

export default function Page() {
  return <PilotPage />;
}
