import { withQuery } from "@/components/data/request";
import { useReport } from "@/components/data/use-report";
import { useFilters } from "@/components/filters/use-filters";
import { useRange } from "@/components/filters/use-range";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Stat, Stats } from "@/components/ui/stat";
import { knownSpend } from "@/lib/finance/figures";
import { FINANCE_TERMS } from "@/lib/finance/wording";
import { formatMoney, formatMultiple } from "@/lib/format/numbers";
import { BudgetBadge } from "./budget-badge";

/** API-equivalent against paid, on Overview. */
export function FinanceOverviewCard() {
  const { range } = useRange();
  const { isFiltered } = useFilters();
  const { data, error } = useReport("finance/totals", range);
  const open = (
    <ButtonLink small href={withQuery("/finance", range)}>
      Finance
    </ButtonLink>
  );
  if (error) {
    return (
      <Card title="Plans and bills" actions={open}>
        <p className="text-muted">{error.message}</p>
      </Card>
    );
  }
  if (!data || data.total.paid === 0) return null;
  const { total, currency, budgets } = data;
  const latest = budgets.filter(({ month }) => month === budgets.at(-1)?.month);
  const worst = (["exceeded", "heading-over"] as const)
    .map((state) => latest.find((use) => use.state === state))
    .find(Boolean);
  const worth = `usage worth ${formatMoney(knownSpend(total), currency)} at API prices`;
  return (
    <Card title="Plans and bills" actions={open}>
      <Stats bare>
        <Stat
          {...FINANCE_TERMS.paid}
          format="money"
          currency={currency}
          value={total.paid}
          basis={total.assumed > 0 ? "assumed" : undefined}
          note={isFiltered && "For all usage: filters do not narrow it"}
        />
      </Stats>
      <p className="text-muted">
        {total.assumed === total.paid
          ? "On a subscription? Say how each source is billed to see what you really pay."
          : `For all ${worth}: a multiple of ${formatMultiple(total.multiple)}.`}
      </p>
      {worst && (
        <p className="flex flex-wrap items-center gap-2 text-muted">
          <BudgetBadge state={worst.state} />
          {worst.group ?? "Overall"} budget
        </p>
      )}
    </Card>
  );
}
