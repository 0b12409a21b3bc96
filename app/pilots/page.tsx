import { PilotsPage } from "@/components/pilots/pilots-page";

export const metadata = { title: "Pilots" };

export default function Page() {
  return <PilotsPage />;
}
