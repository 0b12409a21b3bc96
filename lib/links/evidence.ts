import { countOf } from "@/lib/format/numbers";
import type { CallLink } from "@/lib/ledger/trace";

const EVIDENCE: Record<CallLink["rule"], string> = {
  user: "linked by hand",
  branch: "on its branch",
  created: "before the run opened it",
  commit: "before one of its commits",
  dispatch: "by workers dispatched for it",
};

/** Why calls are linked to a change. */
export function evidenceText({
  evidence,
}: {
  evidence: { rule: CallLink["rule"]; calls: number }[];
}): string {
  return evidence
    .map(({ rule, calls }) => `${countOf(calls, "call")} ${EVIDENCE[rule]}`)
    .join("; ");
}

export const LINK_RULES =
  "A call goes to the change that you name; else to the one whose branch it was on, until that closes; else to the next one that its run opened or committed to. A worker follows the call that dispatched it. Viewing or mentioning a change links nothing.";
