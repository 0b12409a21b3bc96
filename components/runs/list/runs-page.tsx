"use client";

import { Legend } from "@/components/charts/legend";
import { legendEntryOf } from "@/components/charts/segments";
import { reportUrl, useReport } from "@/components/data/use-report";
import { FilterBar } from "@/components/filters/filter-bar";
import { NoSpend } from "@/components/filters/no-spend";
import { RangePicker } from "@/components/filters/range-picker";
import { UnitSwitch } from "@/components/filters/unit-switch";
import { useFilters } from "@/components/filters/use-filters";
import { GapNotes, UnpricedNotice } from "@/components/spend/gaps";
import { Card } from "@/components/ui/card";
import { TextField } from "@/components/ui/fields";
import { Loaded } from "@/components/ui/loaded";
import { Answer, Page } from "@/components/ui/page";
import { countOf, formatCount, formatPercent } from "@/lib/format/numbers";
import { PARTS } from "@/lib/ledger/vocabulary";
import type { ReportResult } from "@/lib/reports";
import { COST_UNITS, type CostUnit } from "@/lib/runs/cost-units";
import { formatCost, useCostUnit } from "../cost-unit";
import { RunsTable } from "./runs-table";
import { useListing } from "./use-listing";

const ENOUGH_FOR_A_TENTH = 10;

function RunsAnswer({ list, unit }: { list: ReportResult<"runs">; unit: CostUnit }) {
  const { runs: counted, total, median, topRuns, topShare } = list[unit];
  const runs = <strong>{countOf(list.runs, "run")}</strong>;
  if (list.runs === 0) return <Answer>No run matches the search.</Answer>;
  if (unit === "usd" && list.isUnpriced)
    return <Answer>{runs}, with no price for their models.</Answer>;
  return (
    <Answer>
      {runs} {unit === "usd" ? "cost" : "used"} <strong>{formatCost(total, unit)}</strong>
      {unit === "usd" ? " at API prices" : " input-equivalents"}.
      {counted >= ENOUGH_FOR_A_TENTH && total > 0 && (
        <>
          {" "}
          The median{counted < list.runs && " of those with a price"} is{" "}
          <strong>{formatCost(median, unit)}</strong>, and the costliest{" "}
          {topRuns === 1 ? "one makes" : `${formatCount(topRuns)} make`} up{" "}
          <strong>{formatPercent(topShare)}</strong>.
        </>
      )}
    </Answer>
  );
}

function PartsLegend({ list }: { list: ReportResult<"runs"> }) {
  const shown = new Set(list.rows.flatMap(({ parts }) => parts.map(({ key }) => key)));
  const entries = PARTS.filter((part) => shown.has(part)).map((part) =>
    legendEntryOf("part", part),
  );
  return (
    <div className="max-sm:hidden">
      <Legend entries={entries} />
    </div>
  );
}

export function RunsPage() {
  const { input, isFiltered } = useFilters();
  const unit = useCostUnit("usd");
  const state = useListing(unit);
  const asked = { ...input, ...state.listing };
  const query = useReport("runs", asked);
  const controls = (
    <>
      <UnitSwitch units={COST_UNITS} />
      <FilterBar />
      <RangePicker />
    </>
  );
  const search = (
    <TextField
      type="search"
      label="Search runs"
      hideLabel
      placeholder="Title, project, person or id"
      className="w-64"
      value={state.listing.search}
      onChange={state.setSearch}
    />
  );
  return (
    <Page title="Runs" controls={controls}>
      <Loaded query={query}>
        {(list) =>
          list.runs === 0 && !list.search ? (
            <NoSpend />
          ) : (
            <>
              <RunsAnswer list={list} unit={unit} />
              <UnpricedNotice gaps={list.gaps} />
              <Card
                title="All runs"
                description={
                  isFiltered && "Costs are the share of each run that passes the filters."
                }
                explanation="A run is a main thread with every worker that it dispatched. Its cost here is what falls in the range; its own page shows all of it."
                actions={search}
              >
                <PartsLegend list={list} />
                <RunsTable
                  list={list}
                  unit={unit}
                  csv={reportUrl("runs", asked, "csv")}
                  {...state}
                />
              </Card>
              {!list.search && <GapNotes notes={list.notes} />}
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
