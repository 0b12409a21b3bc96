import { ListFilter, X } from "lucide-react";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { MenuItem, Popover } from "@/components/ui/popover";
import { DIMENSION_LABELS, labelOf } from "@/lib/format/labels";
import { FilterValues } from "./filter-values";
import { FILTER_NAMES, type FilterName, useFilters } from "./use-filters";

/** The filters in force, and a menu of more. `names` are those that the page's reports take. */
export function FilterBar({ names = FILTER_NAMES }: { names?: readonly FilterName[] }) {
  const { filters, toggle } = useFilters();
  // A run is chosen on the Runs page, where it has a title.
  const offered = names.filter((name) => name !== "run");
  const [open, setOpen] = useState<FilterName>(offered[0] ?? "project");
  return (
    <>
      {names.flatMap((name) =>
        filters[name].map((key) => (
          <button
            key={`${name} ${key}`}
            type="button"
            aria-label={`Remove filter ${DIMENSION_LABELS[name]} ${labelOf(name, key)}`}
            onClick={() => toggle(name, key)}
            className="inline-flex h-8 max-w-64 items-center gap-1.5 rounded-md bg-accent-soft px-2.5 text-accent"
          >
            {DIMENSION_LABELS[name]} <strong className="truncate">{labelOf(name, key)}</strong>
            <X className="size-3.5 shrink-0 print:hidden" />
          </button>
        )),
      )}
      <Popover
        label="Filters"
        trigger={<Button icon={ListFilter}>Filter</Button>}
        className="flex w-104"
      >
        <div className="w-32 shrink-0 border-r p-1">
          {offered.map((name) => (
            <MenuItem key={name} opens isChosen={name === open} onClick={() => setOpen(name)}>
              {DIMENSION_LABELS[name]}
            </MenuItem>
          ))}
        </div>
        <FilterValues key={open} name={open} />
      </Popover>
    </>
  );
}
