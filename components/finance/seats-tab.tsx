import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Answer } from "@/components/ui/page";
import type { Tone } from "@/components/ui/tone";
import type { Seat, SeatVerdict } from "@/lib/finance/seats";
import { seatColumns } from "@/lib/finance/sheets/review-columns";
import type { Statement } from "@/lib/finance/statement";
import { describeSeats, periodLabel, SEAT_VERDICT_LABELS } from "@/lib/finance/wording";
import type { Billing } from "./billing/billing";
import { AddPlan } from "./billing/plan-dialog";

const TONES: Record<SeatVerdict, Tone> = {
  idle: "bad",
  lapsed: "bad",
  "cheaper-on-api": "warn",
  unpriced: "neutral",
  pays: "good",
};

function drawVerdict({ verdict }: Seat) {
  return <Badge tone={TONES[verdict]}>{SEAT_VERDICT_LABELS[verdict]}</Badge>;
}

export function SeatsTab({ statement, billing }: { statement: Statement; billing: Billing }) {
  if (statement.seats.length === 0) {
    return (
      <EmptyState title="No seats in this period" action={<AddPlan billing={billing} />}>
        Add the subscriptions that you pay for, to see which are idle or cheaper on the API.
      </EmptyState>
    );
  }
  return (
    <>
      <Answer>{describeSeats(statement)}</Answer>
      <Card
        title={`Seats, ${periodLabel(statement)}`}
        description="Only imported logs count. Before cancelling a seat, ask whether its logs are missing or it is used for chat."
      >
        <DataTable
          name="Seats"
          rows={statement.seats}
          columns={seatColumns(statement).map((column) =>
            column.title === "Verdict" ? { ...column, render: drawVerdict } : column,
          )}
          rowKey={({ plan, source, person }) => JSON.stringify([plan, source, person])}
        />
      </Card>
    </>
  );
}
