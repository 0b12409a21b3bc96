import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { FieldGrid, TextField } from "@/components/ui/fields";
import { Columns } from "@/components/ui/page";
import type { Plan } from "@/lib/finance/plans";
import { count, text } from "@/lib/finance/sheets/column";
import { formatDiscount, sourceLabel } from "@/lib/finance/wording";
import { formatRange } from "@/lib/format/dates";
import { formatMoney } from "@/lib/format/numbers";
import { ApiDialog } from "./api-dialog";
import type { Billing, BillingProps } from "./billing";
import { CurrencyCard } from "./currency-card";
import { CurrencyField } from "./currency-field";
import { editButton, editColumn } from "./entry-buttons";
import { AddPlan, PlanDialog } from "./plan-dialog";
import { SettingsDialog } from "./settings-dialog";

const MINOR = { secondary: true };

function PlansCard({ billing }: BillingProps) {
  const { plans, currency } = billing.settings;
  const covered = ({ person = "Everyone", projects }: Plan) =>
    projects.length > 0 ? `${person}, on ${projects.join(", ")}` : person;
  return (
    <Card
      title="Plans"
      description="Subscriptions with a monthly fee. Usage that one covers costs nothing more."
      actions={<AddPlan billing={billing} />}
    >
      <DataTable<Plan>
        name="Plans"
        rows={plans}
        rowKey={(plan) => JSON.stringify(plan)}
        columns={[
          text("Plan", (plan: Plan) => plan.name),
          text("Source", (plan: Plan) => sourceLabel(plan.source), MINOR),
          text("Covers", covered),
          text("Days", (plan: Plan) => formatRange(plan.from, plan.to), MINOR),
          count("Seats", (plan: Plan) => plan.seats, MINOR),
          count("Per seat", (plan: Plan) =>
            formatMoney(plan.monthlyPrice, plan.currency ?? currency),
          ),
          editColumn((plan: Plan) => (
            <PlanDialog
              billing={billing}
              plan={plan}
              trigger={editButton(`${plan.name} for ${covered(plan)}`)}
            />
          )),
        ]}
        empty="No plans yet."
      />
    </Card>
  );
}

type Source = Billing["sources"][number];

function ApiCard({ billing }: BillingProps) {
  const describe = ({ source }: Source) => {
    const discount = billing.settings.apiDiscount[source];
    if (discount === undefined) return "List prices, assumed";
    return discount > 0 ? `List prices less ${formatDiscount(discount)}` : "List prices";
  };
  return (
    <Card title="API billing" description="What usage outside any plan costs.">
      <DataTable
        name="API billing"
        rows={billing.sources}
        rowKey={({ source }) => source}
        columns={[
          text("Source", ({ source }: Source) => sourceLabel(source)),
          text("Billed at", describe),
          editColumn(({ source }: Source) => (
            <ApiDialog
              billing={billing}
              source={source}
              trigger={editButton(`API billing for ${sourceLabel(source)}`)}
            />
          )),
        ]}
        empty="Each source appears here once its logs are imported."
      />
    </Card>
  );
}

function SalaryCard({ billing }: BillingProps) {
  const { salary, currency: usual } = billing.settings;
  const currency = salary?.currency ?? usual;
  const dialog = (
    <SettingsDialog
      title="An engineer's salary"
      description="Use a typical figure: everyone who can open Finance sees it."
      trigger={<Button small>{salary ? "Change salary" : "Set a salary"}</Button>}
      removal={
        salary && {
          change: { salary: null },
          name: "the salary",
          consequence: "Exposure is no longer shown as a share of it.",
        }
      }
      changeOf={(values) => ({ salary: { ...values, annual: Number(values.annual) } })}
    >
      <FieldGrid>
        <TextField
          label="Yearly salary"
          name="annual"
          type="number"
          required
          defaultValue={salary?.annual}
        />
        <CurrencyField defaultValue={currency} />
      </FieldGrid>
    </SettingsDialog>
  );
  return (
    <Card title="Salary" actions={dialog}>
      <p className="text-muted">
        {salary
          ? `Exposure is compared with a salary of ${formatMoney(salary.annual, currency)} a year.`
          : "Optional. With a typical engineer's salary, exposure is also shown as a share of it."}
      </p>
    </Card>
  );
}

export function BillingSettings({ billing }: BillingProps) {
  return (
    <>
      <PlansCard billing={billing} />
      <Columns>
        <ApiCard billing={billing} />
        <CurrencyCard billing={billing} />
      </Columns>
      <SalaryCard billing={billing} />
    </>
  );
}
