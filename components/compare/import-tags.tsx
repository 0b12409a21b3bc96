import { FileUp } from "lucide-react";
import { base64Of } from "@/components/data/base64";
import { useAction } from "@/components/data/use-action";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { FileDrop } from "@/components/ui/file-drop";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { fileNotes, taggedSentence } from "@/lib/compare/wording";

function ImportForm() {
  const action = useAction("tags/import");
  const { data } = action;
  return (
    <>
      <FileDrop
        label="Drop a CSV or XLSX of tags"
        accept=".csv,.tsv,.txt,.xlsx"
        busy={action.isPending}
        onFiles={async ([{ file }]) => action.mutate({ file: await base64Of(file) })}
      />
      <ErrorNotice error={action.error} />
      {data && (
        <Notice
          role="status"
          tone={data.skipped.length > 0 ? "warn" : "good"}
          title={taggedSentence(data)}
        >
          <p className="whitespace-pre-line">{fileNotes(data).join("\n")}</p>
        </Notice>
      )}
    </>
  );
}

export function ImportTags() {
  return (
    <Dialog
      title="Import tags"
      description="One row a run, with the columns run and arm. Thread, calls, task, phase and outcome (pass or fail) are optional, and any further column of numbers is a score."
      trigger={<Button icon={FileUp}>Import tags</Button>}
    >
      <ImportForm />
    </Dialog>
  );
}
