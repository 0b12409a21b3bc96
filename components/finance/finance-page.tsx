"use client";

import type { ReactNode } from "react";
import { useReport } from "@/components/data/use-report";
import { useStatus } from "@/components/data/use-status";
import { NoSpend } from "@/components/filters/no-spend";
import { UnpricedNotice } from "@/components/spend/gaps";
import { Select } from "@/components/ui/fields";
import { Loaded } from "@/components/ui/loaded";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import type { Statement } from "@/lib/finance/statement";
import { ALLOCATION_LABELS } from "@/lib/finance/wording";
import { AllocationTab } from "./allocation-tab";
import type { Billing } from "./billing/billing";
import { BillingQuestion } from "./billing/billing-question";
import { BillingSettings } from "./billing/billing-settings";
import { BudgetsCard } from "./billing/budgets-card";
import { CurrencyCard } from "./billing/currency-card";
import { GroupsCard } from "./billing/groups-card";
import { BudgetsTab } from "./budgets-tab";
import { CloseTab } from "./close-tab";
import { ExportMenu, PrintStatement } from "./exports";
import { PeriodPicker } from "./period-picker";
import { SeatsTab } from "./seats-tab";
import { SummaryTab } from "./summary-tab";
import { type PeriodState, usePeriod } from "./use-period";

function GroupPicker({ billing, state }: { billing: Billing; state: PeriodState }) {
  const given = billing.settings.groups.map(({ name }) => name);
  const names = [...new Set(state.group ? [...given, state.group] : given)];
  if (names.length === 0) return null;
  return (
    <Select
      hideLabel
      label={ALLOCATION_LABELS.group}
      value={state.group ?? ""}
      onChange={state.setGroup}
      options={[
        { value: "", label: "All spend" },
        ...names.map((name) => ({ value: name, label: name })),
      ]}
    />
  );
}

function Finance({ billing }: { billing: Billing }) {
  const state = usePeriod(billing.months);
  const input = { ...state.period, group: state.group };
  const query = useReport("finance/brief", input);
  const lacksRate = query.error?.message.includes("exchange rate");
  // Figures from before a failure would pass for the present ones.
  const drawn = (draw: (statement: Statement) => ReactNode, setUp?: ReactNode) => (
    <>
      <Loaded query={query}>{(statement) => !query.isError && draw(statement)}</Loaded>
      {lacksRate ? <CurrencyCard billing={billing} /> : setUp}
    </>
  );
  const warned = (draw: (statement: Statement) => ReactNode) => (statement: Statement) => (
    <>
      <UnpricedNotice gaps={statement.gaps} />
      {draw(statement)}
    </>
  );
  const tabs = [
    {
      value: "summary",
      label: "Summary",
      content: drawn((statement) => <SummaryTab statement={statement} state={state} />),
    },
    {
      value: "allocation",
      label: "Allocation",
      content: drawn(
        warned((statement) => <AllocationTab statement={statement} state={state} />),
        <GroupsCard billing={billing} />,
      ),
    },
    {
      value: "seats",
      label: "Seats",
      content: drawn(warned((statement) => <SeatsTab statement={statement} billing={billing} />)),
    },
    {
      value: "budgets",
      label: "Budgets",
      content: drawn(
        warned((statement) => <BudgetsTab statement={statement} />),
        <BudgetsCard billing={billing} />,
      ),
    },
    { value: "close", label: "Close", content: <CloseTab billing={billing} state={state} /> },
    { value: "billing", label: "Billing", content: <BillingSettings billing={billing} /> },
  ];
  const controls = (
    <>
      <GroupPicker billing={billing} state={state} />
      <PeriodPicker months={billing.months} state={state} />
      {query.isSuccess && <ExportMenu input={input} />}
      {query.isSuccess && <PrintStatement input={input} />}
    </>
  );
  return (
    <Page title="Finance" controls={controls}>
      <BillingQuestion billing={billing} />
      <Tabs label="Finance" tabs={state.group ? tabs.slice(0, 2) : tabs} />
    </Page>
  );
}

export function FinancePage() {
  const query = useReport("finance/billing");
  const { lastDay } = useStatus();
  if (query.data && (lastDay !== null || query.data.settings.plans.length > 0)) {
    return <Finance billing={query.data} />;
  }
  return (
    <Page title="Finance">
      <Loaded query={query}>
        {(billing) => (
          <>
            <NoSpend />
            <BillingSettings billing={billing} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
