import clsx from "clsx";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import type { Bridge } from "@/lib/finance/bridge";
import { type CauseRow, causeColumns, causeRows } from "@/lib/finance/sheets/review-columns";
import { describeBridge } from "@/lib/finance/wording";
import { PALETTE } from "@/lib/format/colours";
import { formatMonth } from "@/lib/format/dates";
import { formatMoney } from "@/lib/format/numbers";

/** Grows right of the middle for a rise, and left for a fall. */
function EffectBar({ share }: { share: number }) {
  return (
    <span className="relative h-3 w-40 shrink-0 max-md:hidden">
      <span className="absolute inset-y-0 left-1/2 w-px bg-edge" />
      <span
        className={clsx("absolute inset-y-0.5", share > 0 ? "left-1/2" : "right-1/2")}
        style={{
          background: share > 0 ? PALETTE.orange : PALETTE.teal,
          width: `${Math.abs(share) * 50}%`,
        }}
      />
    </span>
  );
}

export function BridgeCard({ bridge, currency }: { bridge: Bridge; currency: string }) {
  const rows = causeRows(bridge);
  const largest = Math.max(...rows.map(({ amount }) => Math.abs(amount))) || 1;
  const signed = (amount: number) => `${amount > 0 ? "+" : ""}${formatMoney(amount, currency)}`;
  const drawEffect = ({ amount }: CauseRow) => (
    <span className="flex items-center justify-end gap-3">
      <EffectBar share={amount / largest} />
      <span className="min-w-20">{signed(amount)}</span>
    </span>
  );
  return (
    <Card
      title={`Why ${formatMonth(bridge.after.month)} differs from ${formatMonth(bridge.before.month)}`}
      description={describeBridge(bridge, currency)}
      explanation="The earlier month takes on the later one's volume, then its models, then its caching, then its prices. Each step is one row, so the rows add up to the difference."
      basis="estimated"
    >
      <DataTable
        name="Why the month differs"
        rows={rows}
        columns={causeColumns(currency, rows).map((column) =>
          column.format === "money"
            ? { ...column, render: drawEffect, total: signed(Number(column.total)) }
            : column,
        )}
        rowKey={({ label }) => label}
      />
    </Card>
  );
}
