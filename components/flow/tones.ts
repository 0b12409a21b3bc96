import type { Tone } from "@/components/ui/tone";
import type { GateState } from "@/lib/flow/terms";

export const GATE_TONES: Record<GateState, Tone> = { go: "good", pause: "bad", unknown: "warn" };
