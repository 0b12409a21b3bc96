import { parseAsStringLiteral, useQueryState } from "nuqs";
import { withQuery } from "@/components/data/request";
import { useReport } from "@/components/data/use-report";
import { useLink } from "@/components/filters/use-link";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { Loaded } from "@/components/ui/loaded";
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

function withFine(brief: Statement, fine: ReportResult<"finance/allocation">): Statement {
  const total = { ...brief.total, ...fine.total };
  return { ...brief, ...fine, total, allocation: { ...brief.allocation, ...fine.allocation } };
}

/** Fees that covered no usage have no key, and must not pass for a role. */
function shareColour(by: AllocationName, { key }: Share): string | undefined {
  if (by !== "role") return undefined;
  return key ? colourOf(by, key) : PALETTE.grey;
}

export function AllocationTab({ statement, state }: { statement: Statement; state: PeriodState }) {
  const { allocation, group } = statement;
  const [chosen, setChosen] = useQueryState("by", parseAsStringLiteral(ALLOCATIONS));
  const hasGroups = allocation.group.some(({ key }) => key);
  const by = chosen ?? (hasGroups && !group ? "group" : "project");
  const isFine = by === "model" || by === "role";
  const fine = useReport(
    "finance/allocation",
    { ...state.period, group: state.group },
    { enabled: isFine },
  );
  // This comes later than the statement, so it may still be of other days.
  const { since, until } = (isFine && fine.data) || statement;
  const link = useLink();
  const hrefOf = ({ key }: Share) => {
    if (!key) return undefined;
    if (by === "group") return link("/finance", { ...state.period, group: key });
    const projects = group ? allocation.project.map((share) => share.key) : undefined;
    return withQuery("/spend", { since, until, project: projects, [by]: key });
  };
  const tableOf = (shown: Statement) => {
    const columns = shareColumns(shown, by).map((column) =>
      column.title === FINANCE_TERMS.paid.label ? { ...column, bar: true } : column,
    );
    return (
      <DataTable<Share>
        name={`Allocation by ${ALLOCATION_LABELS[by].toLowerCase()}`}
        rows={shown.allocation[by]}
        columns={[...columns, ...basisColumns(shown)]}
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
          {(data) => !fine.isError && tableOf(withFine(statement, data))}
        </Loaded>
      ) : (
        tableOf(statement)
      )}
    </Card>
  );
}
