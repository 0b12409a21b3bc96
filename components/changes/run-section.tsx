import { Undo2 } from "lucide-react";
import { useAction } from "@/components/data/use-action";
import { useReport } from "@/components/data/use-report";
import { useIsAdmin } from "@/components/data/use-session";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { ErrorNotice } from "@/components/ui/notice";
import { CONTROLS } from "@/components/ui/table/column";
import { knownUsd } from "@/lib/changes/known-spend";
import { evidenceText, LINK_RULES } from "@/lib/links/evidence";
import { changeHref } from "./href";
import { LinkDialog } from "./links/link-dialog";

/** The changes that a run's spend is linked to, on its page. */
export function RunChanges({ run }: { run: string }) {
  const { data } = useReport("changes/of-run", { run });
  const reset = useAction("changes/reset-links");
  const isAdmin = useIsAdmin();
  if (!data?.hasChanges) return null;
  const undo = (
    <Button small icon={Undo2} busy={reset.isPending} onClick={() => reset.mutate({ run })}>
      Undo links by hand
    </Button>
  );
  return (
    <Card title="Changes" explanation={LINK_RULES} actions={data.isCorrected && isAdmin && undo}>
      <ErrorNotice error={reset.error} />
      <DataTable
        name="Changes of this run"
        rows={data.links}
        rowKey={(link) => link.change}
        href={(link) => (link.change ? changeHref(link.change) : undefined)}
        columns={[
          {
            title: "Change",
            format: "text",
            value: (link) => link.change || "No change",
            render: ({ change, title }) => (
              <>
                {change ? title : "No change"}
                <span className="block font-normal text-muted text-xs">{change}</span>
              </>
            ),
          },
          { title: "Evidence", format: "text", value: (row) => evidenceText(row), secondary: true },
          { title: "Cost", format: "usd", value: (row) => knownUsd(row) },
          {
            ...CONTROLS,
            title: "Link",
            render: ({ change }) => (
              <LinkDialog
                run={run}
                from={change || undefined}
                suggestions={change ? [] : data.suggestions}
              />
            ),
          },
        ]}
      />
    </Card>
  );
}
