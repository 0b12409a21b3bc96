import { useMutation } from "@tanstack/react-query";
import { ChevronDown, Download, Printer } from "lucide-react";
import { request } from "@/components/data/request";
import { reportUrl } from "@/components/data/use-report";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { Popover } from "@/components/ui/popover";
import type { ReportInput } from "@/lib/reports";

type Input = ReportInput<"finance">;

const EXPORTS = [
  { format: "xlsx", label: "Excel workbook", hint: "Every table, every line and the assumptions" },
  { format: "csv", by: "month", label: "CSV by month", hint: "One row a month" },
  {
    format: "csv",
    by: "line",
    label: "CSV of all lines",
    hint: "By project, person, model and role",
  },
  { format: "focus", label: "FOCUS 1.2 CSV", hint: "For FinOps tools" },
  { format: "html", label: "Printable statement", hint: "One HTML file, to send or to file" },
] as const;

export function ExportMenu({ input }: { input: Input }) {
  const trigger = (
    <Button icon={Download}>
      Export
      <ChevronDown className="size-3.5 text-muted" />
    </Button>
  );
  return (
    <Popover label="Export" trigger={trigger} className="w-72 p-1">
      {(close) =>
        EXPORTS.map(({ format, label, hint, ...table }) => (
          <a
            key={label}
            download
            href={reportUrl("finance", { ...input, ...table }, format)}
            onClick={close}
            className="block rounded-md px-2 py-1.5 -outline-offset-2 hover:bg-sunken"
          >
            <span className="font-medium">{label}</span>
            <span className="block text-muted text-xs">{hint}</span>
          </a>
        ))
      }
    </Popover>
  );
}

/** Prints the statement that the export makes, and not the tab that happens to be open. */
export function PrintStatement({ input }: { input: Input }) {
  const statement = useMutation({
    mutationFn: async () => (await request(reportUrl("finance", input, "html"))).text(),
  });
  return (
    <>
      <Button icon={Printer} busy={statement.isPending} onClick={() => statement.mutate()}>
        Print
      </Button>
      <ErrorNotice error={statement.error} />
      {statement.data && (
        <iframe
          key={statement.submittedAt}
          title="Printable statement"
          sandbox="allow-same-origin allow-modals"
          srcDoc={statement.data}
          onLoad={({ currentTarget }) => currentTarget.contentWindow?.print()}
          className="invisible absolute size-0"
        />
      )}
    </>
  );
}
