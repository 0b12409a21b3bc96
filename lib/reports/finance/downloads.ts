import type { Book } from "@/lib/finance/book";
import { assumptionsSheet } from "@/lib/finance/sheets/assumptions";
import { linesSheet, statementSheets } from "@/lib/finance/sheets/sheets";
import type { Statement } from "@/lib/finance/statement";
import { periodLabel } from "@/lib/finance/wording";
import type { Download } from "../define";

/** Exports need every line, which would swamp the JSON. Under a symbol, JSON leaves them out. */
export const BOOKS = Symbol("books");
export type WithBooks = Statement & { [BOOKS]: Book[] };

function titleOf(statement: Statement): string {
  const client = statement.group ? ` for ${statement.group}` : "";
  return `Coding agent spend${client}, ${periodLabel(statement)}`;
}

function fileNameOf({ months, since, until, group }: Statement, ending: string): string {
  const [first] = months;
  const isMonth = months.length === 1 && (first?.state === "open" || first?.state === "closed");
  const client = group?.toLowerCase().replace(/[^a-z\d]+/g, "-");
  const period = isMonth ? first.month : `${since}-to-${until}`;
  return `${["outlay", client, period].filter(Boolean).join("-")}${ending}`;
}

async function workbook(statement: WithBooks): Promise<Download> {
  const { workbookOf } = await import("@/lib/finance/export/workbook");
  const sheets = [
    ...statementSheets(statement),
    linesSheet(statement, statement[BOOKS]),
    assumptionsSheet(statement, statement[BOOKS]),
  ];
  return {
    fileName: fileNameOf(statement, ".xlsx"),
    contentType: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    body: await workbookOf(sheets, titleOf(statement)),
  };
}

async function focus(statement: WithBooks): Promise<Download> {
  const { focusOf } = await import("@/lib/finance/export/focus");
  const { csvOf } = await import("@/lib/format/csv");
  return {
    fileName: fileNameOf(statement, "-focus.csv"),
    contentType: "text/csv; charset=utf-8",
    body: csvOf(focusOf(statement[BOOKS])),
  };
}

async function printable(statement: WithBooks): Promise<Download> {
  const { printableOf } = await import("@/lib/finance/export/printable");
  const sheets = [...statementSheets(statement), assumptionsSheet(statement, statement[BOOKS])];
  return {
    fileName: fileNameOf(statement, ".html"),
    contentType: "text/html; charset=utf-8",
    body: printableOf(sheets, titleOf(statement)),
  };
}

export const downloads = {
  xlsx: { make: workbook },
  focus: { make: focus },
  html: { make: printable },
};
