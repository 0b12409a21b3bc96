"use client";

import { useReport } from "@/components/data/use-report";
import { useSeesRuns } from "@/components/data/use-session";
import { RangePicker } from "@/components/filters/range-picker";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { ChangeList } from "./change-list";
import { CostView } from "./cost/cost-view";
import { Freshness } from "./freshness";
import { UnlinkedView } from "./links/unlinked-view";
import { RepoPicker } from "./repo-picker";

function NoChanges() {
  return (
    <EmptyState
      title="No changes yet"
      command="outlay changes sync owner/name"
      action={
        <ButtonLink variant="primary" href="/import#changes">
          Import changes
        </ButtonLink>
      }
    >
      Add your pull requests from GitHub, GitLab, a local clone or a file. Outlay links agent spend
      to them, and shows what an accepted change costs.
    </EmptyState>
  );
}

export function ChangesPage() {
  const isEmpty = useReport("changes/repos").data?.repos.every(({ changes }) => changes === 0);
  const seesRuns = useSeesRuns();
  const tabs = [
    { value: "cost", label: "Cost", content: <CostView /> },
    { value: "list", label: "All changes", content: <ChangeList /> },
    ...(seesRuns === false
      ? []
      : [{ value: "unlinked", label: "Unlinked spend", content: <UnlinkedView /> }]),
  ];
  const controls = (
    <>
      <Freshness />
      <RepoPicker />
      <RangePicker />
    </>
  );
  return (
    <Page title="Changes" controls={!isEmpty && controls}>
      {isEmpty ? <NoChanges /> : <Tabs label="Views of changes" tabs={tabs} />}
    </Page>
  );
}
