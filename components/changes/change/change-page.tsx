"use client";

import { ExternalLink } from "lucide-react";
import { useQueryState } from "nuqs";
import { useReport } from "@/components/data/use-report";
import { useLink } from "@/components/filters/use-link";
import { ButtonLink } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { Answer, Columns, Page } from "@/components/ui/page";
import { Stat, Stats } from "@/components/ui/stat";
import { COST_TERMS, ORIGIN_LABELS } from "@/lib/changes/labels";
import { TERMS } from "@/lib/changes/terms";
import { countOf, formatUsd } from "@/lib/format/numbers";
import { StateBadges } from "../change-table";
import { Bill } from "./bill";
import { Files } from "./files";
import { LogButtons } from "./log-buttons";
import { RiskDrivers } from "./risk-drivers";
import { Runs } from "./runs";
import type { ChangeProps } from "./shown";
import { Timeline } from "./timeline";

function Headline({ change }: ChangeProps) {
  const { cost, linkedCalls, state, unpricedCalls, unloggedUsd } = change;
  const largest = TERMS.reduce((most, term) => (cost[term] > cost[most] ? term : most));
  const origin = [change.agent, change.originEvidence].filter(Boolean).join(": ");
  const gaps = [
    linkedCalls === 0 ? "No logs are linked" : countOf(linkedCalls, "call"),
    unpricedCalls > 0 && `${unpricedCalls} unpriced`,
    unloggedUsd >= 0.005 && `about ${formatUsd(unloggedUsd)} more unlogged`,
  ];
  return (
    <>
      <p className="-mt-2 flex flex-wrap items-center gap-x-2 gap-y-1 text-muted">
        <StateBadges {...change} />
        <span className="wrap-anywhere">
          {[
            `${change.repo} ${change.label}`,
            change.author,
            change.branch,
            ORIGIN_LABELS[change.origin],
          ]
            .filter(Boolean)
            .join(" · ")}
          {origin && ` (${origin})`}
        </span>
      </p>
      <Answer>
        {change.hasTokenCost && (
          <>
            It took <strong>{formatUsd(change.tokenUsd)}</strong> in tokens.{" "}
          </>
        )}
        Its loaded cost {state === "open" && "so far "}is <strong>{formatUsd(cost.total)}</strong>
        {cost.total > 0 && (
          <>
            , and the largest term is <strong>{COST_TERMS[largest].label.toLowerCase()}</strong>
          </>
        )}
        .
      </Answer>
      <Stats>
        <Stat
          label="Token cost"
          format="usd"
          value={change.hasTokenCost ? change.tokenUsd : null}
          basis="measured"
          note={gaps.filter(Boolean).join("; ")}
        />
        <Stat label="Loaded cost" format="usd" value={cost.total} basis="assumed" />
        <Stat
          label="Lines"
          value={change.lines}
          note={change.changedFiles !== null && `in ${countOf(change.changedFiles, "file")}`}
        />
        <Stat
          label="Pickup"
          format="duration"
          value={change.pickupMs ?? (change.reviewers === 0 ? "No review" : null)}
          explanation="From the start of review to the first review by another person."
        />
        {state === "merged" && (
          <Stat
            label="Cycle time"
            format="duration"
            value={change.cycleTimeMs}
            explanation="From the start of review to the merge."
          />
        )}
      </Stats>
    </>
  );
}

export function ChangePage() {
  const [key] = useQueryState("change", { defaultValue: "" });
  const query = useReport("changes/show", { change: key });
  const link = useLink();
  const { data } = query;
  const controls = data && (
    <>
      <LogButtons change={data} />
      {data.url && (
        <ButtonLink href={data.url} target="_blank" rel="noreferrer" icon={ExternalLink}>
          View on forge
        </ButtonLink>
      )}
    </>
  );
  return (
    <Page
      title={<span className="wrap-anywhere">{data?.title || key || "Change"}</span>}
      back={{ href: link("/changes"), label: "Changes" }}
      controls={controls}
    >
      <Loaded query={query}>
        {(change) => (
          <>
            <Headline change={change} />
            <Bill change={change} />
            <RiskDrivers change={change} />
            <Runs change={change} />
            <Columns>
              <Timeline change={change} />
              <Files change={change} />
            </Columns>
          </>
        )}
      </Loaded>
    </Page>
  );
}
