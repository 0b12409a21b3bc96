import { useIsAdmin } from "@/components/data/use-session";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { countOf, formatUsd } from "@/lib/format/numbers";
import type { ReportResult } from "@/lib/reports";

type Summary = ReportResult<"spend/summary">;

/** What a cost leaves out, to go under its figure. */
export function costNote(gaps: { unpricedCalls: number; unloggedUsd?: number }): string {
  const { unpricedCalls, unloggedUsd = 0 } = gaps;
  const parts = [
    unpricedCalls > 0 && countOf(unpricedCalls, "unpriced call"),
    unloggedUsd >= 0.005 && `about ${formatUsd(unloggedUsd)} unlogged`,
  ].filter(Boolean);
  return parts.length > 0 ? `Plus ${parts.join(" and ")}` : "";
}

/** Unpriced calls change every dollar figure, so they are named above them. */
export function UnpricedNotice({ gaps }: { gaps: Pick<Summary["gaps"], "unpricedModels"> }) {
  const isAdmin = useIsAdmin();
  if (gaps.unpricedModels.length === 0) return null;
  const action = isAdmin && (
    <ButtonLink small href="/settings?tab=prices">
      Add prices
    </ButtonLink>
  );
  return (
    <Notice tone="warn" action={action}>
      Dollars leave out models with no price: <strong>{gaps.unpricedModels.join(", ")}</strong>.
      Their calls count in tokens.
    </Notice>
  );
}

export function GapNotes({ notes }: Pick<Summary, "notes">) {
  return notes.length > 0 && <p className="text-muted text-xs">{notes.join(" ")}</p>;
}
