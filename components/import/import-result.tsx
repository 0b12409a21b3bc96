import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Stat, Stats } from "@/components/ui/stat";
import type { ImportSummary } from "@/ingest/summary";
import { SOURCE_TERMS } from "@/lib/format/labels";
import { countOf } from "@/lib/format/numbers";
import { ProblemsTable } from "./problems-table";
import type { Outcome } from "./use-upload";

function Account({ name, summary }: { name: string; summary: ImportSummary }) {
  const { calls, files, skippedLines, sources, problems, warnings } = summary;
  const read = sources.map(({ source, files }) =>
    countOf(files, `${SOURCE_TERMS[source].label} log`),
  );
  const isNothingNew = calls.added === 0 && calls.known > 0;
  return (
    <Card
      title={isNothingNew ? `Nothing new in ${name}` : `Imported ${name}`}
      description={`Read ${new Intl.ListFormat("en").format(read)}.`}
      actions={
        <ButtonLink href="/?range=all" variant="primary">
          See where it went
        </ButtonLink>
      }
    >
      <Stats bare>
        <Stat label="New calls" value={calls.added} />
        <Stat
          label="Already there"
          value={calls.known}
          explanation="Calls that an earlier import had brought in. Each still counts once."
        />
        <Stat
          label="Skipped files"
          value={files.skipped}
          tone={files.skipped ? "warn" : undefined}
        />
        <Stat label="Skipped lines" value={skippedLines} tone={skippedLines ? "warn" : undefined} />
      </Stats>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      <ProblemsTable name={`Skipped in ${name}`} problems={problems} />
    </Card>
  );
}

const MOST_NAMED = 5;

export function ImportResult({ outcomes, leftOut }: { outcomes: Outcome[]; leftOut: string[] }) {
  const unnamed = leftOut.length - MOST_NAMED;
  return (
    <div data-testid="import-result" className="flex flex-col gap-4">
      {outcomes.map((outcome) =>
        "summary" in outcome ? (
          <Account key={outcome.name} {...outcome} />
        ) : (
          <Notice
            key={outcome.name}
            tone="bad"
            role="alert"
            title={`Could not import ${outcome.name}`}
          >
            <p className="wrap-anywhere whitespace-pre-line">{outcome.error}</p>
          </Notice>
        ),
      )}
      {leftOut.length > 0 && (
        <Notice
          tone={outcomes.length > 0 ? "neutral" : "bad"}
          title={`${countOf(leftOut.length, "file was", "files were")} not sent`}
        >
          <p>
            Only logs leave the browser: never settings, sign-ins or databases.
            {leftOut.some((path) => path.endsWith(".db")) && (
              <>
                {" "}
                OpenCode’s database holds credentials, so run <code>outlay ingest</code> on its
                machine, or upload the files of <code>opencode export</code>.
              </>
            )}
          </p>
          <p className="wrap-anywhere text-muted">
            {leftOut.slice(0, MOST_NAMED).join(", ")}
            {unnamed > 0 && ` and ${countOf(unnamed, "other")}`}
          </p>
        </Notice>
      )}
    </div>
  );
}
