import { RefreshCw, Trash2 } from "lucide-react";
import { withQuery } from "@/components/data/request";
import { useAction } from "@/components/data/use-action";
import { useReport } from "@/components/data/use-report";
import { useIsAdmin } from "@/components/data/use-session";
import { Button, IconButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Confirm } from "@/components/ui/confirm";
import { DataTable } from "@/components/ui/data-table";
import { CONTROLS } from "@/components/ui/table/column";
import { FEED_LABELS } from "@/lib/changes/labels";
import { formatAgo } from "@/lib/format/dates";
import { countOf } from "@/lib/format/numbers";
import type { useSync } from "./use-sync";

function Forget({ repo, changes }: { repo: string; changes: number }) {
  const forget = useAction("changes/forget");
  return (
    <Confirm
      verb="Delete"
      title={`Delete ${repo}?`}
      consequence={`Outlay forgets its ${countOf(changes, "change")}, with their logged minutes and incidents, and stops syncing it. Agent spend stays, unlinked.`}
      trigger={<IconButton small label={`Delete ${repo}`} icon={Trash2} />}
      action={forget}
      onConfirm={() => forget.mutate({ repo, confirm: true })}
    />
  );
}

export function Repos({ sync }: { sync: ReturnType<typeof useSync> }) {
  const repos = useReport("changes/repos").data?.repos ?? [];
  const isAdmin = useIsAdmin();
  if (repos.length === 0) return null;
  const canSync = isAdmin && repos.some(({ feeds }) => feeds.some(({ kind }) => kind !== "file"));
  const syncNow = (
    <Button small icon={RefreshCw} busy={sync.isPending} onClick={() => sync.mutate({})}>
      Sync now
    </Button>
  );
  return (
    <Card title="Repos" actions={canSync && syncNow}>
      <DataTable
        name="Repos"
        rows={repos}
        rowKey={({ repo }) => repo}
        href={({ repo }) => withQuery("/changes", { repo })}
        columns={[
          { title: "Repo", format: "text", value: ({ repo }) => repo },
          {
            title: "From",
            format: "text",
            value: ({ feeds }) => feeds.map(({ kind }) => FEED_LABELS[kind]).join(", "),
            secondary: true,
          },
          {
            title: "Updated",
            format: "text",
            value: ({ refreshedAt }) => refreshedAt,
            render: ({ refreshedAt, problem }) => (
              <>
                {refreshedAt ? formatAgo(refreshedAt, Date.now()) : "Not finished"}
                <span className="block max-w-md text-warn text-xs">{problem}</span>
              </>
            ),
          },
          { title: "Changes", format: "count", value: ({ changes }) => changes, secondary: true },
          { ...CONTROLS, title: "Delete", render: (repo) => isAdmin && <Forget {...repo} /> },
        ]}
      />
    </Card>
  );
}
