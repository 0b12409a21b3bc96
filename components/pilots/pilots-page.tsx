"use client";

import { useReport } from "@/components/data/use-report";
import { useIsAdmin } from "@/components/data/use-session";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { PilotList } from "./pilot-list";
import { RewriteCalculator } from "./rewrite-calculator";
import { SetUp } from "./set-up";

export function PilotsPage() {
  const list = useReport("pilot/list");
  const isAdmin = useIsAdmin();
  return (
    <Page title="Pilots">
      <Loaded query={list}>
        {({ pilots, defaults }) => (
          <Tabs
            label="Pilots"
            tabs={[
              { value: "list", label: "Verdicts", content: <PilotList pilots={pilots} /> },
              {
                value: "new",
                label: "Set up a pilot",
                keepsInput: true,
                content:
                  isAdmin === false ? (
                    <Notice>Only an admin can create a pilot.</Notice>
                  ) : (
                    <SetUp defaults={defaults} />
                  ),
              },
              { value: "rewrite", label: "Rewrite or modify", content: <RewriteCalculator /> },
            ]}
          />
        )}
      </Loaded>
    </Page>
  );
}
