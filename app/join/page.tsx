import { JoinPage } from "@/components/team/join-page";

export const metadata = { title: "Join" };

export default function Page() {
  return <JoinPage />;
}
