import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { formatCell, formatCount } from "@/lib/format/numbers";
import { Button } from "./button";
import { CsvLink } from "./csv-link";
import { cellClasses, type Sort, sortRows, type TableColumn } from "./table/column";
import { CsvButton } from "./table/csv-button";
import { Heading } from "./table/heading";
import { type RowTraits, TableRow } from "./table/row";

export type { TableColumn };

const ROWS_PER_STEP = 100;

interface DataTableProps<Row> extends RowTraits<Row> {
  /** Names the table and its CSV file. */
  name: string;
  /** In the report's order, which holds until a heading is pressed. */
  rows: readonly Row[];
  columns: TableColumn<Row>[];
  rowKey(row: Row): string | number;
  /** How many rows show at first. The CSV has them all. */
  limit?: number;
  empty?: ReactNode;
  /** Beside the CSV button, such as a link to the full list. */
  footer?: ReactNode;
  /** For one page of a longer list, which its report sorts and exports. */
  paged?: { sort: Sort; onSort(sort: Sort): void; csv: string };
}

/** A sortable table that runs to the edges of the card that it is in. */
export function DataTable<Row>(props: DataTableProps<Row>) {
  const { name, rows, columns, rowKey, limit = 15, empty, footer, paged, ...traits } = props;
  const [sort, setSort] = useState<Sort | null>(null);
  const [extra, setExtra] = useState(0);
  if (rows.length === 0) return <div className="text-muted">{empty ?? "Nothing to show."}</div>;

  const sortedBy = columns.find((column) => column.title === sort?.title);
  const sorted = sort && sortedBy ? sortRows(rows, sortedBy, sort.descending) : rows;
  const shown = sorted.slice(0, limit + extra);
  const drawn = columns.filter((column) => !column.csvOnly);
  const largest = drawn.map(({ bar, value }) =>
    bar ? rows.reduce((most, row) => Math.max(most, Number(value(row))), 0) : 0,
  );
  return (
    <div className="-mx-4 flex grow flex-col justify-between last:-mb-3">
      <div className="relative overflow-x-auto">
        <table aria-label={name} className="w-full border-b">
          <thead>
            <tr>
              {drawn.map((column) => (
                <Heading
                  key={column.title}
                  column={column}
                  sort={paged?.sort ?? sort}
                  onSort={paged?.onSort ?? setSort}
                />
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <TableRow key={rowKey(row)} row={row} columns={drawn} largest={largest} {...traits} />
            ))}
          </tbody>
          {drawn.some((column) => column.total !== undefined) && (
            <tfoot>
              <tr className="border-edge border-t font-semibold">
                {drawn.map((column) => (
                  <td key={column.title} className={clsx(cellClasses(column))}>
                    <span className={clsx(column.bar && "sm:mr-22")}>
                      {column.total === undefined ? "" : formatCell(column.total, column)}
                    </span>
                  </td>
                ))}
              </tr>
            </tfoot>
          )}
        </table>
      </div>
      <div className="flex items-center gap-2 py-1 pr-2 pl-4 text-muted text-xs">
        {shown.length < rows.length && (
          <>
            {formatCount(shown.length)} of {formatCount(rows.length)}
            <Button small variant="quiet" onClick={() => setExtra(extra + ROWS_PER_STEP)}>
              Show more
            </Button>
          </>
        )}
        <div className="grow">{footer}</div>
        {paged ? (
          <CsvLink name={name} href={paged.csv} />
        ) : (
          <CsvButton name={name} rows={sorted} columns={columns} />
        )}
      </div>
    </div>
  );
}
