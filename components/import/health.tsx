import { useReport } from "@/components/data/use-report";
import { UnpricedNotice } from "@/components/spend/gaps";
import { Card } from "@/components/ui/card";
import { Command } from "@/components/ui/command";
import { Disclosure } from "@/components/ui/disclosure";
import { Fact, Facts } from "@/components/ui/facts";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Columns } from "@/components/ui/page";
import { SOURCE_TERMS } from "@/lib/format/labels";
import { countOf, formatBytes, formatCount } from "@/lib/format/numbers";
import type { ReportResult } from "@/lib/reports";
import { ProblemsTable } from "./problems-table";

type Doctor = ReportResult<"doctor">;

function FolderList({ folders }: Pick<Doctor, "folders">) {
  return (
    <Facts>
      {folders.map(({ source, path }) => (
        <Fact key={`${source} ${path}`} label={SOURCE_TERMS[source].label}>
          <span className="wrap-anywhere text-xs">{path}</span>
        </Fact>
      ))}
    </Facts>
  );
}

function Folders({ folders }: Pick<Doctor, "folders">) {
  if (folders.length === 0) return null;
  const found = folders.filter(({ exists }) => exists);
  const absent = folders.filter(({ exists }) => !exists);
  return (
    <Card
      title="Agents on this machine"
      description={
        found.length > 0
          ? "This command reads their logs, and follows them while it runs."
          : "None has left logs here. Once one does, this command reads them and follows them."
      }
    >
      <Command>outlay</Command>
      {found.length > 0 && <FolderList folders={found} />}
      {absent.length > 0 && (
        <Disclosure summary={`${countOf(absent.length, "folder")} looked for and not found`}>
          <FolderList folders={absent} />
        </Disclosure>
      )}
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
              <Disclosure
                summary={
                  problems.length < problemFiles
                    ? `The latest ${problems.length}`
                    : "Which, and why"
                }
              >
                <ProblemsTable name="Skipped so far" problems={problems} />
              </Disclosure>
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
