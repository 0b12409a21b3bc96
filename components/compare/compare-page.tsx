"use client";

import { useReport } from "@/components/data/use-report";
import { useStatus } from "@/components/data/use-status";
import { FilterBar } from "@/components/filters/filter-bar";
import { NoSpend } from "@/components/filters/no-spend";
import { Emphasis } from "@/components/savings/emphasis";
import { CALL_FILTERS } from "@/components/savings/use-call-filters";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Answer, Columns, Page } from "@/components/ui/page";
import { comparisonLead, detectableSentence, lackOf } from "@/lib/compare/wording";
import type { ReportResult } from "@/lib/reports";
import { ArmStudy } from "./arm-study";
import { Choices } from "./choices";
import { Curves } from "./curves";
import { ImportTags } from "./import-tags";
import { LeverChecks } from "./lever-checks";
import { Measures } from "./measures";
import { TagRuns } from "./tag-runs";
import { TagsCard } from "./tag-table";
import { type ComparisonChoice, useComparison } from "./use-comparison";

function Result({ result, ...state }: ComparisonChoice & { result: ReportResult<"compare"> }) {
  const lack = lackOf(result);
  if (lack && state.choice.split) {
    return (
      <EmptyState title={lack}>
        Choose another day, more days on each side, or fewer filters.
      </EmptyState>
    );
  }
  if (lack) {
    return (
      <EmptyState title={lack} command="outlay tag ARM --run ID">
        An arm is one setup. Tag some runs of each with the buttons above, or simply compare before
        and after a day.
      </EmptyState>
    );
  }
  return (
    <>
      {result.warnings.length > 0 && (
        <Notice tone="warn" title="What else could explain a difference">
          <ul className="list-disc pl-4">
            {result.warnings.map(({ message }) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
        </Notice>
      )}
      <Curves arms={result.arms} />
      <Measures groups={result.groups} />
      <Columns>
        <LeverChecks result={result} {...state} />
        <ArmStudy arms={result.arms} />
      </Columns>
    </>
  );
}

export function ComparePage() {
  const { query, ...state } = useComparison();
  const { lastDay, lastDayToDate } = useStatus();
  const { data: tagged } = useReport("tags");
  if (lastDay === null) {
    return (
      <Page title="Compare">
        <NoSpend />
      </Page>
    );
  }
  const controls = (
    <>
      <FilterBar names={CALL_FILTERS} />
      <ImportTags />
      <TagRuns />
    </>
  );
  return (
    <Page title="Compare" controls={controls}>
      {query.data && !lackOf(query.data) && (
        <Answer>
          <Emphasis>{comparisonLead(query.data)}</Emphasis> {detectableSentence(query.data)}
        </Answer>
      )}
      <Choices
        {...state}
        lastDay={lastDayToDate ?? lastDay}
        allArms={tagged?.arms ?? []}
        result={query.data}
      />
      <Loaded query={query}>{(result) => <Result result={result} {...state} />}</Loaded>
      {query.error && (
        <Button className="self-start" onClick={() => state.setChoice({ arm: null, lever: null })}>
          Clear the chosen arms and levers
        </Button>
      )}
      {!state.choice.split && tagged && <TagsCard tags={tagged.tags} />}
    </Page>
  );
}
