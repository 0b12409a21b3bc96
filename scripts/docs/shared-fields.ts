import type * as z from "zod";
import { rangeFields } from "@/lib/reports/fields";
import { filterFields } from "@/lib/reports/spend/filter";

type Shape = z.core.$ZodShape;

const GROUPS: { name: string; fields: Shape }[] = [
  { name: "filters", fields: filterFields },
  { name: "range", fields: rangeFields },
];

/** Many inputs take the same filters, which are described once and linked to. */
export function splitFields(shape: Shape) {
  const group = GROUPS.find(({ fields }) =>
    Object.entries(fields).every(([name, schema]) => shape[name] === schema),
  );
  return {
    own: Object.entries(shape).filter(([name]) => !group?.fields[name]),
    shared: group ? [`[${group.name}](#range-and-filters)`] : [],
  };
}
