import { parseAsStringLiteral, useQueryState } from "nuqs";
import { withQuery } from "@/components/data/request";
import { useReport } from "@/components/data/use-report";
import { useLink } from "@/components/filters/use-link";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { Loaded, Loading } from "@/components/ui/loaded";
import { Segmented } from "@/components/ui/segmented";
import { ALLOCATIONS, type AllocationName, type Share } from "@/lib/finance/allocation";
import { basisColumns } from "@/lib/finance/sheets/assumptions";
import { shareColumns } from "@/lib/finance/sheets/spend-columns";
import type { Statement } from "@/lib/finance/statement";
import { ALLOCATION_LABELS, FINANCE_TERMS, periodLabel } from "@/lib/finance/wording";
import { colourOf, PALETTE } from "@/lib/format/colours";
import type { ReportResult } from "@/lib/reports";
import type { PeriodState } from "./use-period";

const OPTIONS = ALLOCATIONS.map((value) => ({ value, label: ALLOCATION_LABELS[value] }));

/** Fees that covered no usage have no key, and must not pass for a role. */
function shareColour(by: AllocationName, { key }: Share): string | undefined {
  if (by !== "role") return undefined;
  return key ? colourOf(by, key) : PALETTE.grey;
}

export function AllocationTab({ statement, state }: { statement: Statement; state: PeriodState }) {
  const { allocation, group, since, until } = statement;
  const [chosen, setChosen] = useQueryState("by", parseAsStringLiteral(ALLOCATIONS));
  const hasGroups = allocation.group.some(({ key }) => key);
  const by = chosen ?? (hasGroups && !group ? "group" : "project");
  const isFine = by === "model" || by === "role";
  const fine = useReport(
    "finance/allocation",
    { ...state.period, group: state.group },
    { enabled: isFine },
  );
  // It arrives apart from the statement, so for a moment one of them can be of other days.
  const isOfStatement = (data: ReportResult<"finance/allocation">) =>
    data.since === since && data.until === until && data.group === group;
  const link = useLink();
  const hrefOf = ({ key }: Share) => {
    if (!key) return undefined;
    if (by === "group") return link("/finance", { ...state.period, group: key });
    const projects = group ? allocation.project.map((share) => share.key) : undefined;
    return withQuery("/spend", { since, until, project: projects, [by]: key });
  };
  const tableOf = (rows: Share[]) => {
    const columns = shareColumns(statement, by).map((column) =>
      column.title === FINANCE_TERMS.paid.label ? { ...column, bar: true } : column,
    );
    return (
      <DataTable<Share>
        name={`Allocation by ${ALLOCATION_LABELS[by].toLowerCase()}`}
        rows={rows}
        columns={[...columns, ...basisColumns(statement)]}
        rowKey={({ key }) => JSON.stringify(key)}
        href={hrefOf}
        colour={(share) => shareColour(by, share)}
        empty="No calls and no plans in these days."
      />
    );
  };
  return (
    <Card
      title={`Allocation, ${periodLabel({ since, until })}`}
      description={
        by === "group"
          ? "Choose a client or cost centre for a statement of its own, to re-bill from."
          : "Plan fees are shared over the usage that they cover. Unused plans covered none."
      }
      actions={<Segmented label="Allocate by" options={OPTIONS} value={by} onChange={setChosen} />}
    >
      {isFine ? (
        <Loaded query={fine}>
          {(data) =>
            !fine.isError && (isOfStatement(data) ? tableOf(data.allocation[by]) : <Loading />)
          }
        </Loaded>
      ) : (
        tableOf(allocation[by])
      )}
    </Card>
  );
}
