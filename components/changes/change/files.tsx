import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import type { DescribedFile } from "@/lib/changes/risk-drivers";
import { formatCount } from "@/lib/format/numbers";
import type { ChangeProps } from "./shown";

function warningsOf({ shared, stateful, frozen, standing }: DescribedFile): string[] {
  return [
    shared && "shared",
    stateful && "state",
    (frozen || standing === "frozen") && "frozen",
    standing === "out-of-scope" && "out of scope",
  ].filter((warning) => warning !== false);
}

function Marks({ file }: { file: DescribedFile }) {
  return (
    <span className="flex flex-wrap gap-1">
      {file.kind !== "production" && <Badge>{file.kind}</Badge>}
      {warningsOf(file).map((warning) => (
        <Badge key={warning} tone="warn">
          {warning}
        </Badge>
      ))}
    </span>
  );
}

export function Files({ change: { files, changedFiles } }: ChangeProps) {
  const isCut = files && (changedFiles ?? 0) > files.length;
  return (
    <Card
      title="Files"
      description={
        isCut && `Its source lists ${formatCount(files.length)} of ${formatCount(changedFiles)}.`
      }
    >
      <DataTable
        name="Files"
        rows={
          files?.toSorted((one, other) => warningsOf(other).length - warningsOf(one).length) ?? []
        }
        rowKey={(file) => file.path}
        limit={10}
        empty={
          files
            ? "It changes no file."
            : "Its source lists no files. Sync the forge or a clone to add them."
        }
        columns={[
          { title: "Path", format: "text", value: (file) => file.path },
          {
            title: "Marks",
            format: "text",
            value: (file) => [file.kind, ...warningsOf(file)].join(", "),
            render: (file) => <Marks file={file} />,
          },
          { title: "Lines", format: "count", value: (file) => file.lines },
        ]}
      />
    </Card>
  );
}
