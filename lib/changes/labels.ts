import { PALETTE } from "@/lib/format/colours";
import type { Origin } from "./origin";
import type { Scope } from "./scope";
import type { Term } from "./terms";
import type { ChangeState } from "./timeline";

export const COST_TERMS: Record<Term, { label: string; colour: string; explanation: string }> = {
  generation: {
    label: "Generation",
    colour: PALETTE.teal,
    explanation: "Linked tokens that wrote the change, and the author's minutes where given.",
  },
  rediscovery: {
    label: "Rediscovery",
    colour: PALETTE.yellow,
    explanation: "Linked tokens of explorers, and of searching in other threads.",
  },
  review: {
    label: "Review",
    colour: PALETTE.orange,
    explanation: "Human review minutes at the hourly rate. Waiting is never billed as effort.",
  },
  rework: {
    label: "Rework",
    colour: PALETTE.red,
    explanation: "Tokens of remediators and after the first human review, and rework minutes.",
  },
  delay: {
    label: "Delay",
    colour: PALETTE.slate,
    explanation: "Days from the start of review to the merge or close, at the cost of delay.",
  },
  risk: {
    label: "Risk",
    colour: PALETTE.plum,
    explanation: "For a merged change, the chance of an incident times the loss from one.",
  },
};

export const STATE_LABELS: Record<ChangeState, string> = {
  open: "Open",
  merged: "Accepted",
  closed: "Abandoned",
};

export const SCOPE_LABELS: Record<Scope, string> = {
  contained: "Contained",
  wide: "Wide",
  unknown: "Scope unknown",
};

export const ORIGIN_LABELS: Record<Origin, string> = {
  "agent-authored": "Agent-authored",
  "agent-assisted": "Agent-assisted",
  automation: "Automation",
  "no-signal": "No signal",
};

export const FEED_LABELS = {
  file: "File",
  clone: "Local clone",
  github: "GitHub",
  gitlab: "GitLab",
};
