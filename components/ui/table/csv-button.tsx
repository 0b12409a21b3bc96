import { Download } from "lucide-react";
import { saveFile } from "@/components/data/save-file";
import { Button } from "../button";
import type { TableColumn } from "./column";

interface CsvButtonProps<Row> {
  name: string;
  rows: readonly Row[];
  columns: TableColumn<Row>[];
}

export function CsvButton<Row>({ name, rows, columns }: CsvButtonProps<Row>) {
  async function save() {
    const { csvOf } = await import("@/lib/format/csv");
    const exported = columns.filter((column) => !column.controls);
    const cells = rows.map((row) => exported.map((column) => column.value(row)));
    const fileName = `${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.csv`;
    // Without the byte-order mark, Excel reads the file in a local code page.
    saveFile(fileName, `\uFEFF${csvOf({ columns: exported, rows: cells })}`, "text/csv");
  }
  return (
    <Button
      small
      variant="quiet"
      icon={Download}
      aria-label={`Export ${name} as CSV`}
      onClick={save}
    >
      CSV
    </Button>
  );
}
