import * as z from "zod";
import { UserError } from "@/lib/errors/user-error";
import { DIMENSIONS, type SpendFilter } from "@/lib/ledger/spend";
import { COMPONENTS, PARTS, ROLES, SOURCES } from "@/lib/ledger/vocabulary";
import type { Context } from "@/lib/store/context";
import { findRunIds } from "@/lib/store/runs";
import { weekOf } from "@/lib/time/zone";
import { day, rangeFields, repeatable, zoneOf } from "../fields";

const month = z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/, "Use a month such as 2026-06");

function only<Value extends z.ZodType>(value: Value, what: string) {
  return repeatable(value).describe(`Only this ${what}`);
}

export const filterFields = {
  ...rangeFields,
  part: only(z.enum(PARTS), "part"),
  role: only(z.enum(ROLES), "role"),
  component: only(z.enum(COMPONENTS), "component"),
  tool: only(z.string(), "tool"),
  day: only(day, "day"),
  week: only(day, "week, by any of its days"),
  month: only(month, "month"),
  model: only(z.string(), "model"),
  source: only(z.enum(SOURCES), "source"),
  project: only(z.string(), "project"),
  person: only(z.string(), "person"),
  run: only(z.string(), "run, by its id or the start of it"),
};
export type FilterInput = z.output<z.ZodObject<typeof filterFields>>;

/** Takes the ids of runs as they are. */
export function filterOf(context: Context, input: Partial<FilterInput>): SpendFilter {
  const { since, until } = input;
  if (since && until && since > until) {
    throw new UserError(`The range is reversed: since ${since} is after until ${until}`);
  }
  const filter: SpendFilter = { since, until, zone: zoneOf(context, input) };
  for (const dimension of DIMENSIONS) filter[dimension] = input[dimension];
  return { ...filter, week: input.week?.map(weekOf) };
}

/** An id that starts no run stays as it is, and matches nothing. */
export function wholeRunIds({ store }: Context, typed: readonly string[]): Promise<string[]> {
  return Promise.all(
    typed.map(async (start) => {
      const [only = start, another] = start ? await findRunIds(store.sql, start) : [];
      if (another === undefined) return only;
      throw new UserError(`Several runs start with ${start}, such as ${only} and ${another}`);
    }),
  );
}

/** The filter that someone typed, in which a run's id may be cut short. */
export async function readFilter(context: Context, input: FilterInput): Promise<SpendFilter> {
  return filterOf(context, { ...input, run: await wholeRunIds(context, input.run) });
}
