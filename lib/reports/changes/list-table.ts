import { COST_TERMS, STATE_LABELS } from "@/lib/changes/labels";
import { TERMS } from "@/lib/changes/terms";
import type { Column, Table } from "@/lib/format/table";
import { type Headline, leadOf, notesOf } from "./headline";
import type { ChangeRow } from "./row";

const COLUMNS: Column[] = [
  { title: "Change", format: "text" },
  { title: "Title", format: "text" },
  { title: "State", format: "text" },
  ...["Ended", "Author", "Origin"].map(
    (title): Column => ({ title, format: "text", csvOnly: true }),
  ),
  { title: "Scope", format: "text" },
  { title: "Lines", format: "count" },
  { title: "Token cost", format: "usd" },
  ...TERMS.map((term): Column => ({ title: COST_TERMS[term].label, format: "usd", csvOnly: true })),
  { title: "Loaded cost", format: "usd" },
];

export function listTable(result: Headline & { changes: ChangeRow[] }): Table {
  return {
    lead: leadOf(result),
    columns: COLUMNS,
    rows: result.changes.map((row) => [
      row.key,
      row.title,
      STATE_LABELS[row.state].toLowerCase(),
      row.endedAt ?? "",
      row.author,
      row.origin,
      row.scope,
      row.lines,
      row.hasTokenCost ? row.tokenUsd : null,
      ...TERMS.map((term) => (row.basis[term] ? row.cost[term] : null)),
      row.cost.total,
    ]),
    notes: notesOf(result),
  };
}
