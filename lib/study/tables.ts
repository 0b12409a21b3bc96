import { ROLE_TERMS } from "@/lib/format/labels";
import { formatCell } from "@/lib/format/numbers";
import type { Cell, Column, Table } from "@/lib/format/table";
import { STUDY_MEASURES, studyLead } from "./measures";
import type { RoleContext, Study } from "./study";

/** Its rows differ in unit, so each value is both printed and, for CSV, plain. */
export function studyTable(study: Study): Table {
  return {
    lead: studyLead(study),
    columns: [
      { title: "Measure", format: "text" },
      { title: "Value", format: "text" },
      { title: "Unrounded", format: "decimal", csvOnly: true },
      { title: "Meaning", format: "text" },
    ],
    rows: STUDY_MEASURES.map(({ key, label, format, explanation }) => [
      label,
      formatCell(study[key], { format }),
      study[key],
      explanation,
    ]),
  };
}

export const ROLE_COLUMNS: (Column & { value(row: RoleContext): Cell; secondary?: boolean })[] = [
  { title: "Role", format: "text", value: ({ role }) => ROLE_TERMS[role].label },
  { title: "Threads", format: "count", value: (row) => row.threads, secondary: true },
  { title: "Opening", format: "tokens", value: (row) => row.openingContext },
  { title: "Closing", format: "tokens", value: (row) => row.closingContext },
  {
    title: "Input per output",
    format: "decimal",
    value: (row) => row.inputPerOutput,
    secondary: true,
  },
];

export function roleContextTable({ roles }: Study): Table {
  return {
    columns: ROLE_COLUMNS,
    rows: roles.map((row) => ROLE_COLUMNS.map(({ value }) => value(row))),
  };
}
