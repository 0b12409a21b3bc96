import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { FieldGrid, Select } from "@/components/ui/fields";
import { text } from "@/lib/finance/sheets/column";
import { formatMonth } from "@/lib/format/dates";
import type { BillingProps } from "./billing";
import { CurrencyDialog, RateField } from "./currency-dialog";
import { CurrencyField } from "./currency-field";
import { addButton, editButton, editColumn } from "./entry-buttons";
import { SettingsDialog, without } from "./settings-dialog";

interface Rate {
  /** Empty for the rate of all other months. */
  month: string;
  currency: string;
  rate: number;
}

const monthLabel = (month: string) => (month ? formatMonth(month) : "Any month");

function ratesOf({ settings }: BillingProps["billing"]): Rate[] {
  const months = Object.entries({ "": settings.usdPer, ...settings.monthlyUsdPer });
  return months
    .flatMap(([month, rates]) =>
      Object.entries(rates).map(([currency, rate]) => ({ month, currency, rate })),
    )
    .sort((a, b) => a.currency.localeCompare(b.currency) || a.month.localeCompare(b.month));
}

function settingsOf(rates: Rate[]) {
  const byMonth: Record<string, Record<string, number>> = {};
  for (const { month, currency, rate } of rates) {
    byMonth[month] = { ...byMonth[month], [currency]: rate };
  }
  const { "": usdPer = {}, ...monthlyUsdPer } = byMonth;
  return { usdPer, monthlyUsdPer };
}

interface RateProps extends BillingProps {
  rate?: Rate;
}

function RateFields({ billing: { settings, months }, rate }: RateProps) {
  const used = [settings, ...settings.plans, ...settings.budgets].map(({ currency }) => currency);
  const foreign = used.filter((code) => code && code !== "USD");
  const wanted = foreign.find((code = "") => !settings.usdPer[code]) ?? foreign[0] ?? "EUR";
  const [currency, setCurrency] = useState(rate?.currency ?? wanted);
  const choices = [...new Set(["", rate?.month ?? "", ...months.toReversed()])];
  return (
    <FieldGrid>
      <CurrencyField value={currency} onChange={setCurrency} />
      <RateField currency={currency} rate={rate?.rate} />
      <Select
        label="Month"
        name="month"
        defaultValue={rate?.month}
        options={choices.map((month) => ({ value: month, label: monthLabel(month) }))}
      />
    </FieldGrid>
  );
}

function RateDialog({ rates, ...props }: RateProps & { rates: Rate[] }) {
  const { rate: former } = props;
  const others = former ? without(rates, former) : rates;
  return (
    <SettingsDialog
      title="Exchange rate"
      description="A rate for one month takes the place of the rate for any month. Closed months keep theirs."
      trigger={
        former
          ? editButton(`the ${former.currency} rate for ${monthLabel(former.month)}`)
          : addButton("Add a rate")
      }
      removal={
        former && {
          change: settingsOf(others),
          name: `this ${former.currency} rate`,
          consequence: `Closed months keep it. In the others, amounts in ${former.currency} need another rate.`,
        }
      }
      // It comes last, so that it replaces any other rate for its currency and month.
      changeOf={({ month = "", currency = "", rate }) =>
        settingsOf([...others, { month, currency, rate: Number(rate) }])
      }
    >
      <RateFields {...props} />
    </SettingsDialog>
  );
}

export function CurrencyCard({ billing }: BillingProps) {
  const rates = ratesOf(billing);
  return (
    <Card
      title="Currency"
      description={`Statements are in ${billing.settings.currency}.`}
      actions={
        <>
          <CurrencyDialog billing={billing} trigger={<Button small>Change currency</Button>} />
          <RateDialog billing={billing} rates={rates} />
        </>
      }
    >
      <DataTable
        name="Exchange rates"
        rows={rates}
        rowKey={({ month, currency }) => `${month} ${currency}`}
        columns={[
          text("Currency", ({ currency }: Rate) => currency),
          text("Month", ({ month }: Rate) => monthLabel(month)),
          text("US dollars for one", ({ rate }: Rate) => rate),
          editColumn((rate: Rate) => <RateDialog billing={billing} rates={rates} rate={rate} />),
        ]}
        empty="No exchange rates. Each currency besides the US dollar needs one."
      />
    </Card>
  );
}
