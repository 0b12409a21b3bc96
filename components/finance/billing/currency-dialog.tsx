import { type ReactElement, useState } from "react";
import { FieldGrid, TextField } from "@/components/ui/fields";
import type { BillingProps } from "./billing";
import { CurrencyField } from "./currency-field";
import { SettingsDialog } from "./settings-dialog";

export function RateField({ currency, rate }: { currency: string; rate?: number }) {
  return (
    <TextField
      key={currency}
      label={`US dollars for 1 ${currency}`}
      name="rate"
      type="number"
      min={0}
      required
      defaultValue={rate}
    />
  );
}

function CurrencyFields({ billing: { settings } }: BillingProps) {
  const [currency, setCurrency] = useState(settings.currency);
  return (
    <FieldGrid>
      <CurrencyField value={currency} onChange={setCurrency} />
      {currency !== "USD" && <RateField currency={currency} rate={settings.usdPer[currency]} />}
    </FieldGrid>
  );
}

export function CurrencyDialog({ billing, trigger }: BillingProps & { trigger: ReactElement }) {
  const { usdPer, plans, budgets, salary, currency: former } = billing.settings;
  // Amounts that named no currency were in the former one, and must stay in it.
  const pinned = (entry: object) => ({ currency: former, ...entry });
  return (
    <SettingsDialog
      title="Reporting currency"
      description="API prices are in US dollars. Outlay looks up no exchange rate: it uses yours, and prints it on every statement."
      trigger={trigger}
      changeOf={({ currency = "USD", rate }) => ({
        currency,
        plans: plans.map(pinned),
        budgets: budgets.map(pinned),
        salary: salary ? pinned(salary) : null,
        usdPer: rate ? { ...usdPer, [currency]: Number(rate) } : usdPer,
      })}
    >
      <CurrencyFields billing={billing} />
    </SettingsDialog>
  );
}
