import type { Dimension, SpendFilter } from "@/lib/ledger/spend";
import { ROLES } from "@/lib/ledger/vocabulary";
import { addDays, endOfMonth } from "@/lib/time/zone";
import { SLICE_COLUMNS, type SliceColumn } from "../ledger/grains";
import type { ComponentEntry, Measures } from "../ledger/measures";

export const FIRST_DAY = "0001-01-01";
export const LAST_DAY = "9998-12-31";

/** What a sum has to read. */
export interface Plan {
  since?: string;
  until?: string;
  zone: string;
  /** Filters that the database applies. */
  where: [column: SliceColumn, values: readonly string[]][];
  /** The columns that stay apart in its rows. */
  columns: SliceColumn[];
  period?: "day" | "month";
  split?: "part" | "component" | "tool";
  /** Whether its rows must tell components apart, and tools. */
  keeps: { component: boolean; tool: boolean };
  /** Those that the filter keeps, or none where it keeps all. */
  components: readonly string[];
  tools: readonly string[];
  /** Reads a slice's stored components, less those that the filter drops. */
  entriesIn(components: string): ComponentEntry[];
}

/** Its `component` is a part where the split, or the roll-up that was read, is by part. */
export type PlannedRow = Measures &
  Partial<Record<SliceColumn | "period" | "component" | "tool", string>>;

export function needsComponents({ split }: Plan): boolean {
  return split === "component" || split === "tool";
}

/** Filters on days, weeks and months also narrow the range, so that less is read. */
function rangeOf({ since, until, day = [], week = [], month = [] }: SpendFilter) {
  const spans = [
    day.map((value) => [value, value]),
    week.map((value) => [value, addDays(value, 6)]),
    month.map((value) => [`${value}-01`, endOfMonth(value)]),
  ].map((span) => span.flat().sort());
  const given = (days: (string | undefined)[]) => days.filter(Boolean).sort();
  return {
    since: given([since, ...spans.map((span) => span[0])]).at(-1),
    until: given([until, ...spans.map((span) => span.at(-1))])[0],
  };
}

/** A pattern for any of these as a JSON string, or with none for any string. */
function anyOf(values: readonly string[]): string {
  const literal = (value: string) => JSON.stringify(value).replace(/\W/g, "\\$&");
  return values.length > 0 ? `(?:${values.map(literal).join("|")})` : String.raw`"(?:[^"\\]|\\.)*"`;
}

/** Finding the few wanted entries in the text takes a fraction of the time to parse them all. */
function entryReader(component: readonly string[], tool: readonly string[]): Plan["entriesIn"] {
  if (component.length + tool.length === 0) return JSON.parse;
  const wanted = new RegExp(String.raw`\[${anyOf(component)},${anyOf(tool)},[^\]]*\]`, "g");
  return (text) => JSON.parse(`[${text.match(wanted) ?? ""}]`);
}

export function planOf(by: readonly Dimension[], filter: SpendFilter): Plan {
  const needs = (dimension: Dimension) => by.includes(dimension) || !!filter[dimension]?.length;
  const where = SLICE_COLUMNS.flatMap((column): Plan["where"] =>
    filter[column]?.length ? [[column, filter[column]]] : [],
  );
  const { part = [], component = [], tool = [] } = filter;
  if (part.length > 0) {
    where.push(["role", ROLES.filter((role) => part.some((name) => name.startsWith(role)))]);
  }
  const byDay = needs("day") || needs("week");
  return {
    ...rangeOf(filter),
    zone: filter.zone,
    where,
    columns: SLICE_COLUMNS.filter(
      (column) => by.includes(column) || (column === "role" && needs("part")),
    ),
    period: byDay ? "day" : (["month"] as const).find(needs),
    split: (["tool", "component", "part"] as const).find(needs),
    keeps: { component: by.includes("component") || needs("part"), tool: by.includes("tool") },
    components: component,
    tools: tool,
    entriesIn: entryReader(component, tool),
  };
}
