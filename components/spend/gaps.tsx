import { useIsAdmin } from "@/components/data/use-session";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { countOf, formatUsd } from "@/lib/format/numbers";
import type { ReportResult } from "@/lib/reports";

type Summary = ReportResult<"spend/summary">;

/** What a cost leaves out, to go under its figure. */
export function costNote(gaps: { unpricedCalls: number; unloggedUsd: number }): string {
  const parts = [
    gaps.unpricedCalls > 0 && countOf(gaps.unpricedCalls, "unpriced call"),
    gaps.unloggedUsd >= 0.005 && `about ${formatUsd(gaps.unloggedUsd)} unlogged`,
  ].filter(Boolean);
  return parts.length > 0 ? `Plus ${parts.join(" and ")}` : "";
}

/** Unpriced calls change every dollar figure, so they are named above them. */
export function UnpricedNotice({ gaps }: Pick<Summary, "gaps">) {
  const isAdmin = useIsAdmin();
  if (gaps.unpricedCalls === 0) return null;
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
