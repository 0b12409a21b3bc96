import { Plus, Trash2 } from "lucide-react";
import { useAction } from "@/components/data/use-action";
import { Button, IconButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Confirm } from "@/components/ui/confirm";
import { DataTable } from "@/components/ui/data-table";
import { Dialog } from "@/components/ui/dialog";
import { Fact, Facts } from "@/components/ui/facts";
import { FieldGrid, Select, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { reconciliationColumns } from "@/lib/finance/sheets/review-columns";
import type { Statement } from "@/lib/finance/statement";
import { sourceLabel } from "@/lib/finance/wording";
import { formatMonth } from "@/lib/format/dates";
import { formatMoney } from "@/lib/format/numbers";
import { monthOf } from "@/lib/time/zone";
import type { Billing } from "./billing/billing";
import { CurrencyField } from "./billing/currency-field";
import { useMayEdit } from "./use-may-edit";

interface InvoicesProps {
  statement: Statement;
  billing: Billing;
}

function AddInvoice({ statement, billing }: InvoicesProps) {
  const month = monthOf(statement.since);
  const add = useAction("finance/invoice/add");
  const sources = billing.sources.map(({ source }) => source);
  return (
    <Dialog
      title={`Invoice for ${formatMonth(month)}`}
      description="Enter its total before tax. Several invoices for one source are added up."
      trigger={
        <Button small icon={Plus}>
          Enter an invoice
        </Button>
      }
      onClose={add.reset}
    >
      {(close) => (
        <Form
          submit="Save invoice"
          action={add}
          onSubmit={({ amount, currency, reference, source: chosen }) => {
            const source = sources.find((name) => name === chosen);
            const invoice = { month, source, amount: Number(amount), currency, reference };
            add.mutate(invoice, { onSuccess: close });
          }}
        >
          <FieldGrid>
            <TextField label="Total" name="amount" type="number" required />
            <CurrencyField defaultValue={statement.currency} />
            <Select
              label="Source"
              name="source"
              options={[...sources, null].map((source) => ({
                value: source ?? "",
                label: sourceLabel(source),
              }))}
            />
            <TextField label="Reference" name="reference" placeholder="Optional" />
          </FieldGrid>
        </Form>
      )}
    </Dialog>
  );
}

function RemoveInvoice({ id, total }: { id: Statement["invoices"][number]["id"]; total: string }) {
  const remove = useAction("finance/invoice/remove");
  const label = `Remove the invoice for ${total}`;
  return (
    <Confirm
      verb="Remove"
      title={`${label}?`}
      consequence="The month is reconciled without it."
      trigger={<IconButton small icon={Trash2} label={label} />}
      action={remove}
      onConfirm={() => remove.mutate({ id })}
    />
  );
}

export function InvoicesCard({ statement, billing }: InvoicesProps) {
  const { invoices, reconciliation, currency } = statement;
  const mayEdit = useMayEdit();
  return (
    <Card
      title="Reconciliation"
      actions={mayEdit && <AddInvoice statement={statement} billing={billing} />}
    >
      <DataTable
        name="Reconciliation"
        rows={reconciliation}
        columns={reconciliationColumns(currency).slice(1)}
        rowKey={({ source }) => source ?? ""}
        empty="Enter an invoice's total to see how far it is from what the logs show."
      />
      {invoices.length > 0 && (
        <Facts>
          {invoices.map(({ id, source, reference, amount, currency: own }) => (
            <Fact key={id} label={`${sourceLabel(source)} invoice ${reference}`}>
              <span className="flex items-center gap-2">
                {formatMoney(amount, own)}
                {mayEdit && <RemoveInvoice id={id} total={formatMoney(amount, own)} />}
              </span>
            </Fact>
          ))}
        </Facts>
      )}
    </Card>
  );
}
