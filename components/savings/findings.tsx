import { parseAsStringLiteral, useQueryState } from "nuqs";
import { useReport } from "@/components/data/use-report";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { Loaded } from "@/components/ui/loaded";
import { FINDING_KINDS } from "@/lib/findings/finding";
import { FINDING_TERMS } from "@/lib/findings/terms";
import { amountText, OVERLAP_NOTE } from "@/lib/findings/wording";
import { KindCard } from "./kind-card";
import { useCallFilters } from "./use-call-filters";

/** The kinds, largest first, beside the findings of the one that is open. */
export function Findings({ onReplay }: { onReplay(lever: string): void }) {
  const query = useReport("findings", { ...useCallFilters(), limit: 0 });
  const [chosen, setChosen] = useQueryState("kind", parseAsStringLiteral(FINDING_KINDS));
  const kinds = query.data?.kinds ?? [];
  const open = kinds.find(({ kind }) => kind === chosen) ?? kinds[0];
  return (
    <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,26rem)_minmax(0,1fr)]">
      <Card id="findings" title="Findings" basis="estimated" description={OVERLAP_NOTE}>
        <Loaded query={query}>
          {() => (
            <DataTable
              name="Findings by kind"
              rows={kinds}
              rowKey={({ kind }) => kind}
              onSelect={({ kind }) => setChosen(kind)}
              empty="No findings in these runs."
              columns={[
                {
                  title: "Kind",
                  format: "text",
                  value: ({ kind }) => FINDING_TERMS[kind].label,
                  render: ({ kind }) => (
                    <span
                      aria-current={kind === open?.kind}
                      className="aria-[current=true]:font-semibold aria-[current=true]:text-accent"
                    >
                      {FINDING_TERMS[kind].label}
                    </span>
                  ),
                },
                { title: "Runs", format: "count", value: ({ runs }) => runs },
                {
                  title: "Cost",
                  format: "usd",
                  value: ({ usd }) => usd,
                  render: (row) => amountText(row),
                },
                {
                  title: "Input-equivalents",
                  format: "tokens",
                  value: (sum) => sum.inputEquivalents,
                  csvOnly: true,
                },
              ]}
            />
          )}
        </Loaded>
      </Card>
      {open && <KindCard key={open.kind} sum={open} onReplay={onReplay} />}
    </div>
  );
}
