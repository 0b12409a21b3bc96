import * as z from "zod";
import { filterFields, readFilter } from "@/lib/reports/spend/filter";
import type { Context } from "@/lib/store/context";
import { sumSpend } from "@/lib/store/spend";
import type { Given } from "./command";

/** The filters whose values are free text, so that a slip in one is not refused. */
const NAMED = ["project", "person", "model", "tool", "run"] as const;

/** A warning for each name in a report's filters that matches nothing, and so lowers its total. */
export async function unmatchedFilters(
  context: Context,
  fields: z.core.$ZodShape,
  given: Given,
): Promise<string[]> {
  const used = NAMED.filter((name) => fields[name] === filterFields[name] && given[name]);
  if (used.length === 0) return [];
  const filter = await readFilter(context, z.object(filterFields).parse(given));
  const { since, until, zone } = filter;
  const when = since || until ? " on these days" : "";
  const warnings: string[] = [];
  for (const name of used) {
    const { [name]: wanted = [] } = filter;
    const rows = await sumSpend(context.store.sql, [name], { since, until, zone, [name]: wanted });
    const found = new Set(rows.map((row) => row[name]));
    for (const value of wanted.filter((each) => !found.has(each))) {
      warnings.push(
        `No spend${when} has the ${name} "${value}". To list them, run: outlay report --by ${name}`,
      );
    }
  }
  return warnings;
}
