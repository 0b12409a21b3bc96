import { Download } from "lucide-react";
import { saveFile } from "@/components/data/save-file";
import { useAction } from "@/components/data/use-action";
import { useReport } from "@/components/data/use-report";
import { useIsAdmin } from "@/components/data/use-session";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { FileDrop } from "@/components/ui/file-drop";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { decodeText } from "@/lib/format/decode-text";

export function SettingsFileCard() {
  const { data } = useReport("config");
  const merge = useAction("config/import");
  const isAdmin = useIsAdmin();
  const save = () =>
    saveFile(
      "outlay-settings.json",
      `${JSON.stringify(data?.user, null, 2)}\n`,
      "application/json",
    );
  return (
    <Card
      title="Settings file"
      description="To share settings, or keep them in a repository."
      actions={
        <Button small icon={Download} onClick={save}>
          Export what is set
        </Button>
      }
    >
      {isAdmin && (
        <FileDrop
          label="Drop a YAML or JSON file"
          hint="It is merged: whatever it does not name stays as it is."
          choose="Choose a settings file"
          accept=".yaml,.yml,.json"
          busy={merge.isPending}
          onFiles={async ([{ file }]) =>
            merge.mutate({ text: decodeText(new Uint8Array(await file.arrayBuffer())) })
          }
        />
      )}
      <ErrorNotice error={merge.error} />
      {merge.data && (
        <Notice tone="good" role="status">
          {merge.data.changed.length > 0
            ? `Changed ${merge.data.changed.join(", ")}.`
            : "The file changes nothing."}
        </Notice>
      )}
    </Card>
  );
}
