import { withQuery } from "@/components/data/request";
import type { Tone } from "@/components/ui/tone";
import type { Outcome, Verdict } from "@/lib/pilot/rule";
import type { ReportResult } from "@/lib/reports";

export type PilotStatus = ReportResult<"pilot/status">;

export const VERDICT_TONES: Record<Verdict, Tone> = {
  collecting: "accent",
  expand: "good",
  stop: "bad",
  inconclusive: "warn",
};

export const OUTCOME_TONES: Record<Outcome, Tone> = {
  met: "good",
  unmet: "warn",
  harm: "bad",
  unknown: "neutral",
};

export function pilotHref(name: string): string {
  return withQuery("/pilots/one", { name });
}
