import { Pencil, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { useAction } from "@/components/data/use-action";
import { useReport } from "@/components/data/use-report";
import { useIsAdmin } from "@/components/data/use-session";
import { Button, IconButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Confirm } from "@/components/ui/confirm";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import { CONTROLS } from "@/components/ui/table/column";
import { TOKEN_TERMS } from "@/lib/format/labels";
import { TOKEN_CLASSES } from "@/lib/ledger/tokens";
import type { UserPrices } from "@/lib/prices/settings";
import { FALLBACKS, PriceDialog } from "./price-dialog";

type Row = UserPrices[string] & { model: string };

// A rate is shown as it was typed, because a fraction of a cent matters here.
const RATE_COLUMNS = TOKEN_CLASSES.map(
  (name): TableColumn<Row> => ({
    title: TOKEN_TERMS[name].label,
    format: "usd",
    value: (row) => row[name] ?? null,
    render: (row) =>
      row[name] === undefined ? (
        <span className="text-muted">{FALLBACKS[name]}</span>
      ) : (
        `$${row[name]}`
      ),
    secondary: name in FALLBACKS,
  }),
);

function UnpricedCard({ onAdd }: { onAdd(model: string): void }) {
  const { data } = useReport("report", { by: "model" });
  const isAdmin = useIsAdmin();
  const rows = data?.rows.filter((row) => row.unpricedCalls) ?? [];
  if (rows.length === 0) return null;
  return (
    <Card
      title="Models with no price"
      description="Their calls count in tokens and are left out of dollars. Outlay never guesses a price from a similar name."
    >
      <DataTable
        name="Models with no price"
        rows={rows}
        rowKey={(row) => row.key}
        columns={[
          { title: "Model", format: "text", value: (row) => row.key },
          { title: "Unpriced calls", format: "count", value: (row) => row.unpricedCalls },
          {
            ...CONTROLS,
            title: "Actions",
            render: ({ key }) =>
              isAdmin && (
                <Button small aria-label={`Add a price for ${key}`} onClick={() => onAdd(key)}>
                  Add a price
                </Button>
              ),
          },
        ]}
      />
    </Card>
  );
}

function RemovePrice({ model }: { model: string }) {
  const remove = useAction("config/unset");
  return (
    <Confirm
      verb="Remove"
      title={`Remove your price for ${model}?`}
      consequence="Its calls, past ones too, go back to the list price. If it has none, they are left out of dollars."
      trigger={<IconButton small icon={Trash2} label={`Remove ${model}`} />}
      action={remove}
      onConfirm={() => remove.mutate({ key: ["prices", model] })}
    />
  );
}

export function PricesSection() {
  const prices = useReport("config").data?.settings.prices ?? {};
  const isAdmin = useIsAdmin();
  const [edited, setEdited] = useState<string | null>(null);
  const rows = Object.entries(prices).map(([model, price]) => ({ ...price, model }));
  const drawControls = ({ model }: Row) => (
    <div className="max-sm:grid">
      <IconButton small icon={Pencil} label={`Edit ${model}`} onClick={() => setEdited(model)} />
      <RemovePrice model={model} />
    </div>
  );
  return (
    <>
      <UnpricedCard onAdd={setEdited} />
      <Card
        title="Your own prices"
        description="Dollars per million tokens. They take the place of the list prices that Outlay ships with."
        actions={
          isAdmin && (
            <Button small icon={Plus} onClick={() => setEdited("")}>
              Add a price
            </Button>
          )
        }
      >
        <DataTable
          name="Your own prices"
          rows={rows}
          rowKey={(row) => row.model}
          empty="None yet. Add one for a negotiated rate, or for a model that has no list price."
          columns={[
            { title: "Model", format: "text", value: (row) => row.model },
            ...RATE_COLUMNS,
            { ...CONTROLS, title: "Actions", render: (row) => isAdmin && drawControls(row) },
          ]}
        />
      </Card>
      {edited !== null && (
        <PriceDialog
          model={edited}
          price={rows.find((row) => row.model === edited)}
          priced={rows.map(({ model }) => model)}
          onClose={() => setEdited(null)}
        />
      )}
    </>
  );
}
