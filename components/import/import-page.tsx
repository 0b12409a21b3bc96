"use client";

import { ChangesImportSection } from "@/components/changes/import-section";
import { useIsAdmin } from "@/components/data/use-session";
import { useStatus } from "@/components/data/use-status";
import { DemoButton } from "@/components/shell/demo-button";
import { Answer, Page } from "@/components/ui/page";
import { formatRange } from "@/lib/format/dates";
import { countOf } from "@/lib/format/numbers";
import { Health } from "./health";
import { UploadLogs } from "./upload-logs";

export function ImportPage() {
  const { calls, firstDay, lastDay } = useStatus();
  const isAdmin = useIsAdmin();
  return (
    <Page title="Import" controls={calls === 0 && <DemoButton />}>
      <Answer>
        {calls === 0 ? (
          "Nothing has been imported yet. Start with the logs that your agents write."
        ) : (
          <>
            Outlay holds <strong>{countOf(calls, "call")}</strong>, covering{" "}
            <strong>{formatRange(firstDay, lastDay)}</strong>.
          </>
        )}
      </Answer>
      <UploadLogs />
      <ChangesImportSection />
      {isAdmin && <Health />}
    </Page>
  );
}
