import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useState } from "react";
import { request, withQuery } from "@/components/data/request";
import { reportUrl } from "@/components/data/use-report";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Command } from "@/components/ui/command";
import { Disclosure } from "@/components/ui/disclosure";
import { FieldGrid, Select, TextField } from "@/components/ui/fields";
import { FileDrop } from "@/components/ui/file-drop";
import { ErrorNotice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import type { FileImport } from "@/ingest/changes/import-file";
import { outcomeText } from "@/lib/changes/outcome-text";
import { Outcome } from "./outcome";

const GH_EXPORT =
  "gh pr list --state all --limit 1000 --json number,url,title,body,state,isDraft,author,createdAt,updatedAt,closedAt,mergedAt,mergeCommit,headRefName,baseRefName,additions,deletions,changedFiles,labels,files,reviews > changes.json";

const DATE_ORDERS = [
  { value: "", label: "As the file proves" },
  { value: "day-first", label: "Day first: 31/12" },
  { value: "month-first", label: "Month first: 12/31" },
];

/** The server's messages name flags, which here are fields. */
const inFields = (text: string) =>
  text
    .replaceAll("with --dates day-first or --dates month-first", "under Dates, below")
    .replaceAll("with --repo owner/name", "under Repo, below")
    .replaceAll("--tz names", "Time zone, below, names")
    .replace(/^tz:/m, "Time zone:")
    .replace(/^repo:/m, "Repo:");

export function ImportFile() {
  const client = useQueryClient();
  const [options, setOptions] = useState<{ repo?: string; dates?: string; tz?: string }>({});
  // Once a refusal has opened the fields they stay open, or trying again would hide its own button.
  const [hasFailed, setFailed] = useState(false);
  const upload = useMutation({
    mutationFn: async (body: File): Promise<FileImport> =>
      (await request(withQuery("/api/changes/import", options), { method: "POST", body })).json(),
    onSuccess: () => client.invalidateQueries(),
    onError: () => setFailed(true),
  });
  const { data, error, variables: file } = upload;
  const field = (name: keyof typeof options) => ({
    value: options[name] ?? "",
    onChange: (value: string) => setOptions({ ...options, [name]: value.trim() || undefined }),
  });
  return (
    <Card
      title="Changes from a file"
      description="Importing again updates, and never duplicates."
      actions={
        <ButtonLink small download icon={Download} href={reportUrl("changes/template", {}, "csv")}>
          Template
        </ButtonLink>
      }
    >
      <FileDrop
        label="Drop JSON, CSV or XLSX"
        hint="One row for each change, or just logged minutes and incidents."
        choose="Choose a file of changes"
        busy={upload.isPending}
        onFiles={([chosen]) => upload.mutate(chosen.file)}
      />
      {upload.isPending && <Progress label={`Importing ${file?.name}`} value={null} />}
      <ErrorNotice error={error && new Error(inFields(error.message))} />
      {data && (
        <Outcome
          title={outcomeText(data)}
          isClean={data.skipped === 0}
          lines={[...data.problems, ...data.warnings].map(inFields)}
        />
      )}
      <Disclosure summary="How to read it" open={hasFailed || undefined}>
        <FieldGrid>
          <TextField
            label="Repo"
            placeholder="owner/name"
            hint="For rows with no URL or repo"
            {...field("repo")}
          />
          <Select label="Dates" options={DATE_ORDERS} {...field("dates")} />
          <TextField
            label="Time zone"
            placeholder="Europe/London"
            hint="For times that name none"
            {...field("tz")}
          />
        </FieldGrid>
        {file && (
          <Button
            className="self-start"
            busy={upload.isPending}
            onClick={() => upload.mutate(file)}
          >
            Import again
          </Button>
        )}
      </Disclosure>
      <Disclosure summary="Export with the GitHub CLI">
        <Command>{GH_EXPORT}</Command>
      </Disclosure>
    </Card>
  );
}
