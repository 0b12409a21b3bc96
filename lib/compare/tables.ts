import { formatCell, formatPercent } from "@/lib/format/numbers";
import type { Table } from "@/lib/format/table";
import { studyRows } from "@/lib/study/measures";
import type { Comparison } from "./comparison";
import type { ArmValue, Group, MeasureRow } from "./group";
import { differenceText } from "./wording";

/** `75.0% (30.1% to 95.4%)` for a rate, else the value alone. */
export function valueText({ value, interval }: ArmValue, row: MeasureRow): string {
  const range = interval && ` (${formatPercent(interval.low)} to ${formatPercent(interval.high)})`;
  return formatCell(value, row) + (range ?? "");
}

export function groupLabel({ task, phase }: Group): string {
  const tasks = task === null ? "All tasks" : `Task ${task || "(none)"}`;
  return phase === null ? tasks : `${tasks}, phase ${phase}`;
}

const text = (title: string) => ({ title, format: "text" as const });

/** The arms side by side, for reading. */
export function groupTable(group: Group): Table {
  const arms = group.rows[0]?.arms.map(({ arm }) => arm) ?? [];
  return {
    columns: [groupLabel(group), ...arms, ...arms.slice(1).map((arm) => `Change in ${arm}`)].map(
      text,
    ),
    rows: group.rows.map((row) => [
      row.label,
      ...row.arms.map((arm) => valueText(arm, row)),
      ...row.arms
        .slice(1)
        .map(({ difference }) => difference && differenceText(difference, row.scale)),
    ]),
  };
}

export function armStudyTable({ arms }: Comparison): Table {
  return {
    columns: ["Controller study", ...arms.map(({ name }) => name)].map(text),
    rows: studyRows(arms.map(({ study }) => study)).map((row) => [
      row.label,
      ...row.values.map((value) => formatCell(value, row)),
    ]),
  };
}

/** One row for each value, unrounded, for a spreadsheet. */
export function comparisonTable({ groups }: Comparison): Table {
  const numbers = [
    "Runs",
    "Value",
    "Low",
    "High",
    "Difference",
    "Difference low",
    "Difference high",
  ];
  return {
    columns: [
      ...["Task", "Phase", "Measure", "Arm", "Difference is"].map(text),
      ...[...numbers, "Smallest detectable"].map((title) => ({
        title,
        format: "decimal" as const,
      })),
    ],
    rows: groups.flatMap(({ task, phase, rows }) =>
      rows.flatMap(({ label, scale, arms }) =>
        arms.map(({ arm, runs, value, interval, difference }) => [
          task ?? "(all)",
          phase ?? "(all)",
          label,
          arm,
          scale === "ratio" ? "relative" : "absolute",
          runs,
          value,
          interval?.low ?? null,
          interval?.high ?? null,
          difference?.estimate ?? null,
          difference?.low ?? null,
          difference?.high ?? null,
          difference?.detectable ?? null,
        ]),
      ),
    ),
  };
}
