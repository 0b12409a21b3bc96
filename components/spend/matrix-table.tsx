import clsx from "clsx";
import type { ReactNode } from "react";
import { useFilters } from "@/components/filters/use-filters";
import { Named } from "@/components/ui/swatch";
import { labelOf } from "@/lib/format/labels";
import { formatPercent } from "@/lib/format/numbers";
import { type Amounts, shareOf, type Unit } from "@/lib/format/units";
import type { Component, Role } from "@/lib/ledger/vocabulary";
import type { ReportResult } from "@/lib/reports";
import { formatAmount } from "./amount";

export type Matrix = ReportResult<"spend/matrix">;
type Line = Matrix["all"];

/** Any darker, and the figure on it is hard to read. */
const STRONGEST_TINT = 42;
const ROLES_WIDTH = 68;
const STICKY = "sticky left-0 whitespace-nowrap bg-surface pr-3 pl-4 text-left font-normal";

function sameKeys(first: readonly string[], second: readonly string[]): boolean {
  return first.length === second.length && first.every((key) => second.includes(key));
}

interface CellProps {
  name: string;
  selects: { role: Role[]; component: Component[] };
  /** A fraction of the strongest tint. */
  heat: number;
  children: ReactNode;
}

function Cell({ name, selects, heat, children }: CellProps) {
  const { filters, setFilters } = useFilters();
  const isNarrowing = selects.role.length + selects.component.length > 0;
  const isChosen =
    isNarrowing &&
    sameKeys(filters.role, selects.role) &&
    sameKeys(filters.component, selects.component);
  const tint = Math.sqrt(heat) * STRONGEST_TINT;
  return (
    <button
      type="button"
      title={name}
      aria-pressed={isChosen}
      onClick={() => setFilters(isChosen ? { role: null, component: null } : selects)}
      className="block w-full whitespace-nowrap rounded px-2 py-1 text-right -outline-offset-2 hover:inset-ring hover:inset-ring-accent aria-pressed:inset-ring-2 aria-pressed:inset-ring-accent"
      style={{ background: `color-mix(in srgb, var(--color-accent) ${tint}%, transparent)` }}
    >
      {children}
    </button>
  );
}

/** Components down, largest first, and roles across. A cell sets or lifts both filters. */
export function MatrixTable({ matrix, unit }: { matrix: Matrix; unit: Unit }) {
  const { roles, rows, allArguments, all } = matrix;
  const largest = Math.max(...rows.flatMap(({ cells }) => cells.map((cell) => cell?.[unit] ?? 0)));
  const shareText = (amounts: Amounts) => formatPercent(shareOf(unit, amounts, all.total));

  function drawLine(line: Line, name: string, heading: ReactNode, className?: string) {
    const component = line === all ? [] : [...line.components];
    const isSum = line.components.length > 1;
    const drawCell = (amounts: Amounts, role?: Role) => (
      <Cell
        name={`${name}, ${role ? labelOf("role", role) : "all roles"}: ${shareText(amounts)}`}
        selects={{ role: role ? [role] : [], component }}
        heat={role && !isSum ? amounts[unit] / (largest || 1) : 0}
      >
        {formatAmount(unit, amounts)}
      </Cell>
    );
    return (
      <tr key={name} className={className}>
        <th scope="row" className={clsx(STICKY, line === all && "font-semibold")}>
          {heading}
        </th>
        <td className="p-px font-semibold">{drawCell(line.total)}</td>
        <td className="pr-4 pl-1 text-right font-normal text-muted">{shareText(line.total)}</td>
        {roles.map((role, index) => (
          <td key={role} className="p-px last:pr-4">
            {line.cells[index] && drawCell(line.cells[index], role)}
          </td>
        ))}
      </tr>
    );
  }

  return (
    <div className="relative -mx-4 overflow-x-auto">
      <table aria-label="Role by component" className="w-full">
        <thead className="text-muted text-xs">
          <tr className="align-bottom *:whitespace-nowrap *:pb-1.5 *:font-medium">
            <th scope="col" className={STICKY}>
              Component
            </th>
            <th scope="col" className="px-2 text-right">
              All roles
            </th>
            <th scope="col" className="w-16 pr-4 text-right">
              Share
            </th>
            {roles.map((role) => (
              <th
                key={role}
                scope="col"
                className="pr-2 text-right *:flex-col *:items-end *:gap-1 last:pr-6"
                style={{ width: `${ROLES_WIDTH / roles.length}%` }}
              >
                <Named dimension="role" value={role} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows
            .toSorted((first, second) => second.total[unit] - first.total[unit])
            .map((row) =>
              drawLine(
                row,
                labelOf("component", row.component),
                <Named dimension="component" value={row.component} />,
              ),
            )}
        </tbody>
        <tfoot>
          {drawLine(all, "Total", "Total", "border-edge border-t font-semibold")}
          {allArguments.cells.some(Boolean) &&
            drawLine(
              allArguments,
              "All tool arguments",
              <span title="Briefs, task lists and tool arguments together">
                All tool arguments
              </span>,
              "text-muted",
            )}
        </tfoot>
      </table>
    </div>
  );
}
