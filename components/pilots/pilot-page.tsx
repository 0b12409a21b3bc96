"use client";

import { useQueryState } from "nuqs";
import { withQuery } from "@/components/data/request";
import { useReport } from "@/components/data/use-report";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Loaded } from "@/components/ui/loaded";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { Amendments } from "./amendments";
import { Comparison } from "./comparison";
import { Criteria } from "./criteria";
import { DecisionReport } from "./decision-report";
import { Caveats, Findings } from "./findings";
import { Sensitivity } from "./sensitivity";
import { Terms } from "./terms";
import { Tracking } from "./tracking";
import type { PilotStatus } from "./verdict";

function VerdictTab({ status }: { status: PilotStatus }) {
  return (
    <>
      <Findings status={status} />
      {status.comparisonOnly ? <Comparison status={status} /> : <Criteria status={status} />}
      <Card title="Read it with these in mind">
        <Caveats status={status} />
      </Card>
      {status.amendments.length > 0 && <Amendments status={status} />}
      {status.sensitivity.length > 0 && <Sensitivity status={status} />}
    </>
  );
}

export function PilotPage() {
  const [name] = useQueryState("name", { defaultValue: "" });
  const query = useReport("pilot/status", { name });
  const repo = query.data?.repo;
  return (
    <Page
      title={query.data?.name ?? "Pilot"}
      back={{ href: "/pilots", label: "Pilots" }}
      controls={repo && <ButtonLink href={withQuery("/flow", { repo })}>Review queue</ButtonLink>}
    >
      <Loaded query={query}>
        {(status) => (
          <Tabs
            label="Pilot"
            tabs={[
              { value: "verdict", label: "Verdict", content: <VerdictTab status={status} /> },
              { value: "weeks", label: "Week by week", content: <Tracking status={status} /> },
              { value: "terms", label: "Terms", content: <Terms status={status} /> },
              {
                value: "report",
                label: "Decision report",
                content: <DecisionReport status={status} />,
              },
            ]}
          />
        )}
      </Loaded>
    </Page>
  );
}
