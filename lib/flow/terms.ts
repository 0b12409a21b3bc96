import { ORIGIN_LABELS } from "@/lib/changes/labels";
import { ORIGINS } from "@/lib/changes/origin";
import type { Term } from "@/lib/format/labels";
import type { Group, Process } from "./order";
import type { Apart } from "./standing";

export const PROCESS_LABELS: Record<Process, string> = {
  "fast-path": "Fast path",
  "full-review": "Full review",
  "second-reviewer": "Second reviewer",
};

export const GROUP_TERMS: Record<Group, Term> = {
  next: { label: "Review next", explanation: "Contained changes, the quickest review first." },
  block: {
    label: "Review block",
    explanation: "Wide changes and those of unknown scope. Set time aside for them together.",
  },
  author: { label: "With the author", explanation: "Reviewed, and not pushed to since." },
};

export const APART_LABELS: Record<Apart, string> = {
  automation: "Automation",
  "on-hold": "On hold",
  idle: "Idle",
};

/** `agent` is both agent origins. */
export const ORIGIN_FILTERS = ["agent", ...ORIGINS] as const;
export type OriginFilter = (typeof ORIGIN_FILTERS)[number];

export const ORIGIN_FILTER_LABELS: Record<OriginFilter, string> = {
  agent: "All agent changes",
  ...ORIGIN_LABELS,
};

export const GATE_LABELS = { go: "Go", pause: "Pause", unknown: "Unknown" };
export type GateState = keyof typeof GATE_LABELS;
