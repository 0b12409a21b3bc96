import { escape as escapeHtml } from "html-escaper";
import { harmless } from "@/lib/format/harmless";
import { formatCell } from "@/lib/format/numbers";
import type { Cell, Column } from "@/lib/format/table";
import type { Sheet } from "../sheets/column";

const STYLE = `
@page { margin: 16mm }
body { font: 9.5pt/1.4 system-ui, sans-serif; color: #1b1c22; max-width: 190mm; margin: 0 auto }
@media screen { body { padding: 2rem 1rem } }
h1 { font-size: 16pt; margin: 0 }
h2 { font-size: 11pt; margin: 1.6em 0 0.3em; break-after: avoid }
p { margin: 0.4em 0 }
section { break-inside: avoid-page }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
tr { break-inside: avoid }
th, td { padding: 0.25em 0.5em; border-bottom: 1px solid #e4e4ea; text-align: left; vertical-align: top }
th { color: #5f6270; font-weight: 500; vertical-align: bottom }
tr > :first-child { padding-left: 0 }
tr > :last-child { padding-right: 0 }
.number { text-align: right; white-space: nowrap }
td:first-child { min-width: 9em; overflow-wrap: anywhere }
.total td { font-weight: 600; border-top: 1px solid #1b1c22; border-bottom: 0 }
`;

function escaped(text: string): string {
  return escapeHtml(harmless(text));
}

function cellsOf(tag: "td" | "th", cells: readonly Cell[], columns: readonly Column[]): string {
  const drawn = columns.map((column, index) => {
    const opening = column.format === "text" ? tag : `${tag} class="number"`;
    return column.csvOnly
      ? ""
      : `<${opening}>${escaped(formatCell(cells[index], column))}</${tag}>`;
  });
  return drawn.join("");
}

function sectionOf({ name, lead, columns, rows, total, notes = [] }: Sheet): string {
  const titles = columns.map(({ title }) => title);
  return [
    `<section><h2>${escaped(name)}</h2>`,
    lead ? `<p>${escaped(lead)}</p>` : "",
    `<table><thead><tr>${cellsOf("th", titles, columns)}</tr></thead><tbody>`,
    ...rows.map((row) => `<tr>${cellsOf("td", row, columns)}</tr>`),
    total ? `<tr class="total">${cellsOf("td", total, columns)}</tr>` : "",
    "</tbody></table>",
    ...notes.map((note) => `<p>${escaped(note)}</p>`),
    "</section>",
  ].join("\n");
}

/** One HTML file that needs nothing else, to print or to attach to an invoice. */
export function printableOf(sheets: readonly Sheet[], title: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${escaped(title)}</h1>
${sheets.map(sectionOf).join("\n")}
</body>
</html>
`;
}
