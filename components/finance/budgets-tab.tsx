import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { Answer } from "@/components/ui/page";
import { Progress } from "@/components/ui/progress";
import { Stat, Stats } from "@/components/ui/stat";
import type { BudgetUse } from "@/lib/finance/budgets";
import { budgetColumns } from "@/lib/finance/sheets/review-columns";
import type { Statement } from "@/lib/finance/statement";
import { budgetLabel, describeBudgets, FINANCE_TERMS } from "@/lib/finance/wording";
import { formatMonth } from "@/lib/format/dates";
import { formatMoney } from "@/lib/format/numbers";
import { BUDGET_TONES, BudgetBadge } from "./budget-badge";

function ForecastCard({ statement }: { statement: Statement }) {
  const { forecast, budgets, currency } = statement;
  if (!forecast) return null;
  const money = (amount: number) => formatMoney(amount, currency);
  const running = budgets.filter(({ month }) => month === forecast.month);
  return (
    <Card
      title={`Forecast for ${formatMonth(forecast.month)}`}
      explanation="Spend so far and the whole month's plan fees, plus the remaining working days and weekend days at their averages over the last 28 days. The range should hold four months in five, if work goes on as it has."
      basis="estimated"
    >
      <Stats bare>
        {(["paid", "apiEquivalent"] as const).map((name) => {
          const range = forecast[name];
          return (
            <Stat
              key={name}
              label={`${FINANCE_TERMS[name].label} at month end`}
              format="money"
              currency={currency}
              value={range?.expected ?? null}
              note={
                range
                  ? `${money(range.low)} to ${money(range.high)}`
                  : "Needs a week of priced calls"
              }
            />
          );
        })}
      </Stats>
      {running.map((use) => (
        <Progress
          key={running.indexOf(use)}
          label={budgetLabel(use)}
          value={use.spent / use.amount}
          tone={BUDGET_TONES[use.state]}
          detail={`${money(use.spent)} of ${money(use.amount)}`}
        />
      ))}
    </Card>
  );
}

export function BudgetsTab({ statement }: { statement: Statement }) {
  const { budgets } = statement;
  const drawState = ({ state }: BudgetUse) => <BudgetBadge state={state} />;
  return (
    <>
      {budgets.length > 0 && <Answer>{describeBudgets(statement)}</Answer>}
      <ForecastCard statement={statement} />
      {budgets.length > 0 && (
        <Card title="Spend against budgets">
          <DataTable
            name="Spend against budgets"
            rows={budgets.toSorted((a, b) => b.month.localeCompare(a.month))}
            columns={budgetColumns(statement).map((column) =>
              column.title === "Status" ? { ...column, render: drawState } : column,
            )}
            rowKey={(use) => budgets.indexOf(use)}
          />
        </Card>
      )}
    </>
  );
}
