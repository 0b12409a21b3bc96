import { Chart } from "@/components/charts/chart";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { Notice } from "@/components/ui/notice";
import type { Charge } from "@/lib/finance/charges";
import { knownPaid, knownSpend } from "@/lib/finance/figures";
import { basisColumns, basisOf } from "@/lib/finance/sheets/assumptions";
import { chargeColumns, monthColumns } from "@/lib/finance/sheets/spend-columns";
import type { MonthRow, Statement } from "@/lib/finance/statement";
import { caveatsOf, FINANCE_TERMS } from "@/lib/finance/wording";
import { PALETTE } from "@/lib/format/colours";
import { AdjustmentsCard } from "./adjustments-card";
import { BridgeCard } from "./bridge-card";
import { Headline } from "./headline";
import type { PeriodState } from "./use-period";

const SERIES = [
  { label: FINANCE_TERMS.apiEquivalent.label, colour: PALETTE.indigo, value: knownSpend },
  { label: FINANCE_TERMS.paid.label, colour: PALETTE.teal, value: knownPaid },
];

interface SummaryProps {
  statement: Statement;
  state: PeriodState;
}

function MonthsCard({ statement, state }: SummaryProps) {
  const { months, currency } = statement;
  const open = ({ month }: MonthRow) => state.setPeriod({ month });
  return (
    <Card title="Month by month" description="Choose a month for its statement.">
      <Chart<MonthRow>
        label="API-equivalent against paid, by month"
        points={months}
        x={{ format: "month", value: ({ month }) => month }}
        y={{
          format: "money",
          currency,
          title: `${currency === "USD" ? "Dollars" : currency} per month`,
        }}
        series={SERIES}
        mark="bar"
        onSelect={open}
      />
      <DataTable
        name="Months"
        rows={months.toReversed()}
        columns={[...monthColumns(statement), ...basisColumns(statement)]}
        rowKey={({ month }) => month}
        onSelect={open}
      />
    </Card>
  );
}

export function SummaryTab({ statement, state }: SummaryProps) {
  const { months, charges, gaps, total, bridge, currency } = statement;
  const caveats = caveatsOf(statement);
  const isDoubtful = total.assumed > 0 || total.unpricedCalls > 0 || gaps.crowdedPlans.length > 0;
  return (
    <>
      <Headline statement={statement} />
      {caveats.length > 0 && (
        <Notice tone={isDoubtful ? "warn" : "neutral"}>
          {caveats.map((caveat) => (
            <p key={caveat}>{caveat}</p>
          ))}
        </Notice>
      )}
      {months.length > 1 ? (
        <MonthsCard statement={statement} state={state} />
      ) : (
        <Card
          title="Charges"
          description="Each plan's fee, and each source's tokens outside plans."
        >
          <DataTable<Charge>
            name="Charges"
            rows={charges}
            columns={[...chargeColumns(statement), ...basisColumns(statement)]}
            rowKey={(charge) => charges.indexOf(charge)}
            empty="No calls and no plans in these days."
          />
        </Card>
      )}
      {bridge && <BridgeCard bridge={bridge} currency={currency} />}
      <AdjustmentsCard statement={statement} />
      <p className="text-muted text-xs">
        {basisOf(statement)
          .map(([subject, detail]) => `${subject}: ${detail}.`)
          .join(" ")}
      </p>
    </>
  );
}
