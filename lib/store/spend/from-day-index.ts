import { entryOf, groupBy } from "@/lib/collections/groups";
import type { SpendFilter } from "@/lib/ledger/spend";
import { addDays } from "@/lib/time/zone";
import { type IndexCell, readEntries } from "../ledger/day-index";
import { SLICE_COLUMNS } from "../ledger/grains";
import { addMeasures, type Measures, noMeasures } from "../ledger/measures";
import { readRollUpZone } from "../ledger/roll-up";
import type { Sql } from "../store";
import { FIRST_DAY, LAST_DAY, type Plan } from "./plan";

type Span = Pick<SpendFilter, "since" | "until">;

/** The stretches of the plan's days that lie between these, which are in order. */
function spansAround(days: readonly string[], { since, until }: Plan): Span[] {
  const starts = [since, ...days.map((day) => addDays(day, 1))];
  const ends = [...days.map((day) => addDays(day, -1)), until];
  return starts
    .map((start, index) => ({ since: start, until: ends[index] }))
    .filter((span) => (span.since ?? FIRST_DAY) <= (span.until ?? LAST_DAY));
}

/** One person's or one run's slices are fewer than the index's cells. */
async function canAnswer(sql: Sql, plan: Plan, filter: SpendFilter): Promise<boolean> {
  const { component = [], tool = [], part = [], person = [], run = [] } = filter;
  if (component.length + tool.length === 0 || part.length + person.length + run.length > 0) {
    return false;
  }
  return !plan.period && plan.zone === (await readRollUpZone(sql));
}

/** By run, the spend under a filter on components or tools, and the spans that this leaves out. */
export async function sumIndexedRuns(sql: Sql, plan: Plan, filter: SpendFilter) {
  const sums = new Map<string, Measures>();
  if (!(await canAnswer(sql, plan, filter))) return { sums, rest: spansAround([], plan) };
  const { since = FIRST_DAY, until = LAST_DAY } = plan;
  const { component = [], tool = [] } = filter;
  const days = await sql
    .selectFrom("IndexedDay")
    .selectAll()
    .where((where) => where.between("day", since, until))
    .orderBy("day")
    .execute();
  const lists = await sql
    .selectFrom("DayComponent")
    .select(["day", "entries"])
    .where((where) => where.between("day", since, until))
    .$if(component.length > 0, (query) => query.where("component", "in", component))
    .$if(tool.length > 0, (query) => query.where("tool", "in", tool))
    .execute();

  const listsOf = groupBy(lists, ({ day }) => day);
  const tests = plan.where.map(([column, values]) => {
    const place = SLICE_COLUMNS.indexOf(column);
    return (cell: IndexCell) => values.includes(cell[place] ?? "");
  });
  for (const { day, cells: text } of days) {
    const cells: IndexCell[] = JSON.parse(text);
    const runs = cells.map((cell) => (tests.every((passes) => passes(cell)) ? cell[0] : undefined));
    for (const { entries } of listsOf.get(day) ?? []) {
      readEntries(entries, (cell, sum) => {
        const run = runs[cell];
        if (run !== undefined) addMeasures(entryOf(sums, run, noMeasures), sum);
      });
    }
  }
  const indexed = days.map(({ day }) => day);
  return { sums, rest: spansAround(indexed, plan) };
}
