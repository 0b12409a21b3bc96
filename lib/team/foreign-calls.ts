import { countOf } from "@/lib/format/numbers";

export function foreignCallsNote({ person, calls }: { person: string; calls: number }): string {
  return `${person} sent ${countOf(calls, "call")} that someone else had sent first, and for whom they count.`;
}
