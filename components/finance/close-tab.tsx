import { CircleCheck, Lock, LockOpen, TriangleAlert } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { useAction } from "@/components/data/use-action";
import { useReport } from "@/components/data/use-report";
import { useStatus } from "@/components/data/use-status";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { SEAT_LOG_COLUMNS } from "@/lib/finance/checklist";
import { closingColumns } from "@/lib/finance/sheets/review-columns";
import type { Statement } from "@/lib/finance/statement";
import { formatInstant, formatMonth } from "@/lib/format/dates";
import { monthOf } from "@/lib/time/zone";
import { AdjustmentsCard } from "./adjustments-card";
import type { Billing } from "./billing/billing";
import { InvoicesCard } from "./invoices-card";
import { Lead } from "./lead";
import { useMayEdit } from "./use-may-edit";
import type { PeriodState } from "./use-period";

function Reopen({ month }: { month: string }) {
  const reopen = useAction("finance/reopen");
  return (
    <Dialog
      title={`Reopen ${formatMonth(month)}`}
      description="Its figures will follow the logs and settings again. The reopening is recorded, with the totals that were frozen."
      trigger={<Button icon={LockOpen}>Reopen</Button>}
      onClose={reopen.reset}
    >
      <Form
        submit="Reopen"
        action={reopen}
        onSubmit={({ reason = "" }) => reopen.mutate({ month, reason })}
      >
        <TextField label="Reason" name="reason" required />
      </Form>
    </Dialog>
  );
}

function ChecklistCard({ month }: { month: string }) {
  const query = useReport("finance/checklist", { month });
  const close = useAction("finance/close");
  const hasEnded = month < monthOf(useStatus().today);
  const mayEdit = useMayEdit();
  const button = (
    <Button
      variant="primary"
      icon={Lock}
      busy={close.isPending}
      disabled={query.data?.month !== month}
      onClick={() => close.mutate({ month })}
    >
      Close {formatMonth(month)}
    </Button>
  );
  return (
    <Card
      title="Before you close"
      description={
        hasEnded
          ? "Closing freezes the statement. A last log early in the month can mean that later ones are not imported yet."
          : "This month can be closed once it has ended."
      }
      actions={hasEnded && mayEdit && button}
    >
      <ErrorNotice error={close.error} />
      <Loaded query={query}>
        {({ checks, seats }) => (
          <>
            <ul className="flex flex-col gap-1">
              {checks.map(({ isFine, text }) => (
                <li key={text} className="flex gap-2">
                  {isFine ? (
                    <CircleCheck aria-label="Fine" className="mt-0.5 size-4 shrink-0 text-good" />
                  ) : (
                    <TriangleAlert
                      aria-label="Check"
                      className="mt-0.5 size-4 shrink-0 text-warn"
                    />
                  )}
                  {text}
                </li>
              ))}
            </ul>
            <DataTable
              name="Logs of each seat"
              rows={seats}
              columns={SEAT_LOG_COLUMNS}
              rowKey={(seat) => seats.indexOf(seat)}
              empty="No logs and no plans in this month."
            />
          </>
        )}
      </Loaded>
    </Card>
  );
}

function MonthClose({ statement, billing }: { statement: Statement; billing: Billing }) {
  const { closings, timeZone } = statement;
  const month = monthOf(statement.since);
  const closing = closings.find(({ reopenedAt }) => reopenedAt === null);
  const mayEdit = useMayEdit();
  return (
    <>
      <Lead statement={statement} />
      {closing && (
        <Notice
          tone="good"
          role="status"
          title={`${formatMonth(month)} is closed`}
          action={mayEdit && <Reopen month={month} />}
        >
          Frozen on {formatInstant(closing.closedAt, timeZone)}. Later logs and prices appear as an
          adjustment beside it.
        </Notice>
      )}
      <AdjustmentsCard statement={statement} />
      <InvoicesCard statement={statement} billing={billing} />
      {!closing && <ChecklistCard key={month} month={month} />}
      {closings.length > 0 && (
        <Card title="Record of closings">
          <DataTable
            name="Closings"
            rows={closings}
            columns={closingColumns(timeZone)}
            rowKey={({ closedAt }) => closedAt}
          />
        </Card>
      )}
    </>
  );
}

/** Closing is for one month, so a longer period gives way to the last month that has ended. */
export function CloseTab({ billing, state }: { billing: Billing; state: PeriodState }) {
  const { month } = state.period;
  const { months } = billing;
  const { today, lastDayToDate } = useStatus();
  const latest = months.findLast(
    (each) => each < monthOf(today) && each <= (lastDayToDate ?? today),
  );
  const usual = latest ?? monthOf(today);
  const query = useReport("finance/brief", { month }, { enabled: month !== undefined });
  const chooseUsual = useEffectEvent(() => state.setPeriod({ month: usual }, "replace"));
  useEffect(() => {
    if (!month) chooseUsual();
  }, [month]);
  return (
    <Loaded query={query}>
      {(statement) => !query.isError && <MonthClose statement={statement} billing={billing} />}
    </Loaded>
  );
}
