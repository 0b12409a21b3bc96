import { useState } from "react";
import { useReport } from "@/components/data/use-report";
import { Loaded } from "@/components/ui/loaded";
import { MenuItem } from "@/components/ui/popover";
import { Swatch } from "@/components/ui/swatch";
import { colourOf } from "@/lib/format/colours";
import { labelOf } from "@/lib/format/labels";
import { type FilterName, useFilters } from "./use-filters";

const MOST_SHOWN = 100;

/** The values that one dimension has under the range and the other filters. */
export function FilterValues({ name }: { name: FilterName }) {
  const { filters, input, toggle } = useFilters();
  const [search, setSearch] = useState("");
  const report = useReport("report", { ...input, [name]: [], by: name });
  const matches = (key: string) => labelOf(name, key).toLowerCase().includes(search.toLowerCase());
  return (
    <div className="flex min-w-0 grow flex-col gap-1 p-1">
      <input
        type="search"
        aria-label={`Find a ${name}`}
        placeholder={`Find a ${name}`}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
        className="control"
      />
      <div className="h-60 overflow-y-auto">
        <Loaded query={report}>
          {({ rows }) => {
            const shown = rows.filter(({ key }) => matches(key)).slice(0, MOST_SHOWN);
            if (shown.length === 0) return <p className="p-2 text-muted">None in this range</p>;
            return shown.map(({ key }) => (
              <MenuItem
                key={key}
                isChosen={filters[name].some((each) => each === key)}
                onClick={() => toggle(name, key)}
              >
                <Swatch colour={colourOf(name, key)} />
                <span className="truncate">{labelOf(name, key)}</span>
              </MenuItem>
            ));
          }}
        </Loaded>
      </div>
    </div>
  );
}
