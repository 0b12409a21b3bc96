import { Badge } from "@/components/ui/badge";
import type { Tone } from "@/components/ui/tone";
import type { BudgetState } from "@/lib/finance/budgets";
import { BUDGET_STATE_LABELS } from "@/lib/finance/wording";

export const BUDGET_TONES: Record<BudgetState, Tone> = {
  exceeded: "bad",
  "heading-over": "warn",
  "at-risk": "warn",
  within: "good",
};

export function BudgetBadge({ state }: { state: BudgetState }) {
  return <Badge tone={BUDGET_TONES[state]}>{BUDGET_STATE_LABELS[state]}</Badge>;
}
