"use client";

import { useReport } from "@/components/data/use-report";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Answer, Columns, Page } from "@/components/ui/page";
import type { Flow } from "@/lib/flow/flow";
import { flowCaveats, flowHeadline, trafficSentence } from "@/lib/flow/sentences";
import { AgingQueue } from "./aging-queue";
import { FlowControls, LastActivity } from "./controls";
import { FlowDiagram } from "./diagram";
import { FlowStats } from "./flow-stats";
import { GateNotice } from "./gate-notice";
import { LoadCurve } from "./load-curve";
import { ReviewOrder, SetApart } from "./review-order";
import { ReviewerLoad } from "./reviewer-load";
import { useView } from "./use-view";

function NoQueue({ why }: { why: string }) {
  return (
    <EmptyState
      title="No review queue to show"
      action={
        <ButtonLink variant="primary" href="/import#changes">
          Import changes
        </ButtonLink>
      }
      command="outlay changes sync owner/name"
    >
      {why}
    </EmptyState>
  );
}

function FlowBody({ flow }: { flow: Flow }) {
  if (flow.whyUnknown) return <NoQueue why={flow.whyUnknown} />;
  const caveats = flowCaveats(flow);
  return (
    <>
      <Answer>
        <strong>{flowHeadline(flow)}.</strong> {trafficSentence(flow)}
      </Answer>
      <LastActivity day={flow.lastActivityDay} />
      <GateNotice flow={flow} />
      <FlowStats flow={flow} />
      {caveats.length > 0 && <Notice>{caveats.join(" ")}</Notice>}
      <FlowDiagram flow={flow} />
      <AgingQueue flow={flow} />
      <Columns>
        <ReviewerLoad flow={flow} />
        <LoadCurve load={flow.load} />
      </Columns>
      <ReviewOrder queue={flow.queue} />
      {flow.apart.length > 0 && <SetApart apart={flow.apart} />}
    </>
  );
}

export function FlowPage() {
  const view = useView();
  const gates = useReport("gates");
  const repos = gates.data?.gates.map((gate) => gate.repo) ?? [];
  const repo = view.repo ?? repos[0];
  const flow = useReport("flow", { repo, ...view.input }, { enabled: repo !== undefined });
  return (
    <Page title="Flow" controls={repo && <FlowControls repo={repo} repos={repos} />}>
      <Loaded query={gates}>
        {() =>
          repo === undefined ? (
            <NoQueue why="Sync a repo or import its pull requests to see whether review is keeping up." />
          ) : (
            <Loaded query={flow}>{(loaded) => <FlowBody flow={loaded} />}</Loaded>
          )
        }
      </Loaded>
    </Page>
  );
}
