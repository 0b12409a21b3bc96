import clsx from "clsx";
import Link from "next/link";
import type { MouseEvent, ReactNode } from "react";
import { formatCell } from "@/lib/format/numbers";
import { Swatch } from "../swatch";
import { cellClasses, type TableColumn } from "./column";

/** What a row leads to, and its colour. */
export interface RowTraits<Row> {
  href?(row: Row): string | undefined;
  onSelect?(row: Row): void;
  colour?(row: Row): string | undefined;
}

interface TableRowProps<Row> extends RowTraits<Row> {
  row: Row;
  columns: TableColumn<Row>[];
  /** By column: the value that fills its bar. */
  largest: number[];
}

/** The first cell's link or button does the work, so that the keyboard reaches it too. */
function pressRow({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if (!(target instanceof Element) || !currentTarget.contains(target)) return;
  if (target.closest("a, button, input, select, label") || getSelection()?.toString()) return;
  currentTarget.querySelector<HTMLElement>("[data-opens]")?.click();
}

function Bar({ share, colour }: { share: number; colour: string | undefined }) {
  return (
    <span className="h-1.5 w-20 shrink-0 max-sm:hidden">
      <span
        className="block h-full rounded-full bg-accent/50"
        style={{ width: `${Math.max(0, share) * 100}%`, background: colour }}
      />
    </span>
  );
}

export function TableRow<Row>({
  row,
  columns,
  largest,
  href,
  onSelect,
  colour,
}: TableRowProps<Row>) {
  const address = href?.(row);

  function drawFirst(content: ReactNode) {
    const opener = { "data-opens": true, className: "min-w-0 rounded text-left font-medium" };
    if (address) {
      return (
        <Link href={address} prefetch={false} {...opener}>
          {content}
        </Link>
      );
    }
    if (!onSelect) return <div className="min-w-0">{content}</div>;
    return (
      <button type="button" onClick={() => onSelect(row)} {...opener}>
        {content}
      </button>
    );
  }

  function drawCell(column: TableColumn<Row>, index: number) {
    const value = column.value(row);
    const plain = (
      <span className={clsx(value === null && "text-muted")}>{formatCell(value, column)}</span>
    );
    const content = column.render ? column.render(row) : plain;
    if (index === 0) {
      return (
        <div
          className={clsx(
            "flex items-center gap-2",
            column.format === "text" ? "wrap-anywhere min-w-28" : "justify-end",
          )}
        >
          <Swatch colour={colour?.(row)} />
          {drawFirst(content)}
        </div>
      );
    }
    if (!column.bar) return content;
    return (
      <span className="flex items-center justify-end gap-2">
        {content}
        <Bar share={Number(value) / (largest[index] || 1)} colour={colour?.(row)} />
      </span>
    );
  }

  return (
    <tr
      onClick={pressRow}
      className={clsx("border-t", (address || onSelect) && "cursor-pointer hover:bg-sunken/60")}
    >
      {columns.map((column, index) => (
        <td key={column.title} className={clsx(cellClasses(column))}>
          {drawCell(column, index)}
        </td>
      ))}
    </tr>
  );
}
