import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { FieldGrid, Select, TextField } from "@/components/ui/fields";
import type { Budget } from "@/lib/finance/settings";
import { count, text } from "@/lib/finance/sheets/column";
import { ALLOCATION_LABELS, budgetLabel, FINANCE_TERMS } from "@/lib/finance/wording";
import { formatMonth } from "@/lib/format/dates";
import { formatMoney } from "@/lib/format/numbers";
import type { BillingProps } from "./billing";
import { CurrencyField } from "./currency-field";
import { addButton, editButton, editColumn } from "./entry-buttons";
import { SettingsDialog, withEntry, without } from "./settings-dialog";

const MEASURES = (["paid", "apiEquivalent"] as const).map((value) => ({
  value,
  label: FINANCE_TERMS[value].label,
}));

function BudgetDialog({ billing, budget }: BillingProps & { budget?: Budget }) {
  const { budgets, groups, currency } = billing.settings;
  const names = [...new Set(groups.map(({ name }) => name))];
  const month = { type: "month", placeholder: "2026-06", hint: "Optional" };
  return (
    <SettingsDialog
      title={budget ? "Edit the budget" : "Add a budget"}
      description="On plans, paid hardly moves: a budget on API-equivalent spend watches the usage."
      trigger={
        budget ? editButton(`the budget for ${budgetLabel(budget)}`) : addButton("Add a budget")
      }
      removal={
        budget && {
          change: { budgets: without(budgets, budget) },
          name: `the budget for ${budgetLabel(budget)}`,
          consequence: "Spend is no longer held against this limit.",
        }
      }
      changeOf={(values) => {
        const given = Object.fromEntries(Object.entries(values).filter(([, value]) => value));
        return { budgets: withEntry(budgets, budget, { ...given, amount: Number(given.amount) }) };
      }}
    >
      <FieldGrid>
        <TextField
          label="Monthly limit"
          name="amount"
          type="number"
          required
          defaultValue={budget?.amount}
        />
        <CurrencyField defaultValue={budget?.currency ?? currency} />
        <Select label="Counts" name="of" options={MEASURES} defaultValue={budget?.of} />
        <Select
          label={ALLOCATION_LABELS.group}
          name="group"
          defaultValue={budget?.group}
          options={["", ...names].map((value) => ({ value, label: value || "All spend" }))}
        />
        <TextField label="First month" name="from" {...month} defaultValue={budget?.from} />
        <TextField label="Last month" name="to" {...month} defaultValue={budget?.to} />
      </FieldGrid>
    </SettingsDialog>
  );
}

function monthsOf({ from, to }: Budget): string {
  const ends = [from && `from ${formatMonth(from)}`, to && `until ${formatMonth(to)}`];
  return ends.filter(Boolean).join(" ") || "Every month";
}

export function BudgetsCard({ billing }: BillingProps) {
  const { budgets, currency } = billing.settings;
  return (
    <Card title="Budgets" actions={<BudgetDialog billing={billing} />}>
      <DataTable<Budget>
        name="Budgets"
        rows={budgets}
        rowKey={(budget) => budgets.indexOf(budget)}
        columns={[
          text("Budget", budgetLabel),
          text("Months", monthsOf, { secondary: true }),
          count("Monthly limit", (budget: Budget) =>
            formatMoney(budget.amount, budget.currency ?? currency),
          ),
          editColumn((budget: Budget) => <BudgetDialog billing={billing} budget={budget} />),
        ]}
        empty="Set a monthly limit for all spend, or for one client or cost centre."
      />
    </Card>
  );
}
