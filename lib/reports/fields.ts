import * as z from "zod";
import type { Context } from "@/lib/store/context";
import { systemZone } from "@/lib/time/zone";
import { typedZone } from "@/lib/time/zone-schema";

export const day = z.iso.date("Use a day such as 2026-06-10");

/** Epoch milliseconds, from an ISO 8601 instant or a day (its start in UTC). */
export const instant = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], {
    error: "Use an instant such as 2026-06-10T09:00:00Z",
  })
  .transform(Date.parse);

/** A switch: a bare flag, or `true` and `false` in a query string. */
export const toggle = z.union([z.boolean(), z.stringbool()]).default(false).meta({ toggle: true });

/** An option that may be given several times. */
export function repeatable<Value extends z.ZodType>(value: Value) {
  return z
    .preprocess((given: z.input<Value> | z.input<Value>[]) => [given].flat(), z.array(value))
    .default([])
    .meta({ repeatable: true });
}

export const rangeFields = {
  since: day.optional().describe("The first day, inclusive"),
  until: day.optional().describe("The last day, inclusive"),
  tz: typedZone.optional().describe("The time zone that cuts days"),
};

export function zoneOf(context: Context, input: { tz?: string } = {}): string {
  return input.tz ?? context.settings.timeZone ?? systemZone();
}
