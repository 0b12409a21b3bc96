import { RunPage } from "@/components/runs/run-page";

export const metadata = { title: "Run" };

export default async function Run({ params }: { params: Promise<{ id: string }> }) {
  const id = decodeURIComponent((await params).id);
  return <RunPage key={id} id={id} />;
}
