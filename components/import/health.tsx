import { useReport } from "@/components/data/use-report";
import { UnpricedNotice } from "@/components/spend/headline";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Command } from "@/components/ui/command";
import { Fact, Facts } from "@/components/ui/facts";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Columns } from "@/components/ui/page";
import { SOURCE_TERMS } from "@/lib/format/labels";
import { countOf, formatBytes, formatCount } from "@/lib/format/numbers";
import type { ReportResult } from "@/lib/reports";
import { ProblemsTable } from "./problems-table";

type Doctor = ReportResult<"doctor">;

function Folders({ folders }: Pick<Doctor, "folders">) {
  if (folders.length === 0) return null;
  return (
    <Card
      title="Agents on this machine"
      description="This command reads these folders, and follows them while it runs."
    >
      <Command>outlay</Command>
      <Facts>
        {folders
          .toSorted((first, second) => Number(second.exists) - Number(first.exists))
          .map(({ source, path, exists }) => (
            <Fact key={`${source} ${path}`} label={SOURCE_TERMS[source].label}>
              <span className="wrap-anywhere mr-2 text-xs">{path}</span>
              <Badge tone={exists ? "good" : "neutral"}>{exists ? "found" : "not there"}</Badge>
            </Fact>
          ))}
      </Facts>
    </Card>
  );
}

function StoreFacts({ store, sources }: Pick<Doctor, "store" | "sources">) {
  return (
    <Card title="The store" description="Calls stay here after an agent deletes its logs.">
      <Facts>
        <Fact label="Calls">{formatCount(store.calls)}</Fact>
        {sources.map(({ source, files }) => (
          <Fact key={source} label={`${SOURCE_TERMS[source].label} logs read`}>
            {formatCount(files)}
          </Fact>
        ))}
        <Fact label="Size">{formatBytes(store.bytes)}</Fact>
        <Fact label="Location">
          <span className="wrap-anywhere text-xs">{store.location}</span>
        </Fact>
      </Facts>
    </Card>
  );
}

/** What `outlay doctor` says. */
export function Health() {
  return (
    <Loaded query={useReport("doctor")}>
      {({ warnings, gaps, folders, store, sources, problems, problemFiles }) => (
        <>
          {warnings.map((warning) => (
            <Notice key={warning} tone="warn">
              {warning}
            </Notice>
          ))}
          <UnpricedNotice gaps={gaps} />
          {problemFiles > 0 && (
            <Card
              title="Skipped so far"
              description={`${countOf(problemFiles, "file")} could not be read in full. Everything else went in.`}
            >
              <ProblemsTable name="Skipped so far" problems={problems} />
            </Card>
          )}
          <Columns>
            <Folders folders={folders} />
            <StoreFacts store={store} sources={sources} />
          </Columns>
        </>
      )}
    </Loaded>
  );
}
