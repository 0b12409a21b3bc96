import clsx from "clsx";
import { ArrowDown, ArrowUp } from "lucide-react";
import { BasisBadge } from "../badge";
import { Explain } from "../explain";
import { cellClasses, type Sort, type TableColumn } from "./column";

interface HeadingProps<Row> {
  column: TableColumn<Row>;
  sort: Sort | null;
  onSort(sort: Sort): void;
}

export function Heading<Row>({ column, sort, onSort }: HeadingProps<Row>) {
  const { title, format, explanation, basis, controls } = column;
  const isSorted = sort?.title === title;
  const direction = sort?.descending ? "descending" : "ascending";
  const Arrow = sort?.descending ? ArrowDown : ArrowUp;
  const descending = isSorted ? !sort.descending : format !== "text";
  return (
    <th
      scope="col"
      aria-sort={isSorted ? direction : undefined}
      className={clsx(cellClasses(column), "whitespace-nowrap font-medium text-muted text-xs")}
    >
      {controls ? (
        <span className="sr-only">{title}</span>
      ) : (
        <span className={clsx("inline-flex items-center gap-1.5", column.bar && "sm:mr-22")}>
          <button
            type="button"
            disabled={column.unsorted}
            onClick={() => onSort({ title, descending })}
            className={clsx(
              "inline-flex items-center gap-0.5 rounded enabled:hover:text-ink",
              isSorted && "text-ink",
            )}
          >
            {title}
            {isSorted && <Arrow className="size-3" />}
          </button>
          <Explain term={title}>{explanation}</Explain>
          {basis && <BasisBadge basis={basis} />}
        </span>
      )}
    </th>
  );
}
