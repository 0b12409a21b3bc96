import * as z from "zod";
import { DATE_ORDERS, instantReader } from "./instants";

/** Any usual spelling of a day, unless it could be read two ways. */
export const typedDay = z.string("Give a day such as 2026-06-10").transform((text, context) => {
  // An offset would move it to another day in UTC.
  const withoutTime = text.replace(/[T ]\d\d?:.*$/, "");
  const [one, other = one] = DATE_ORDERS.flatMap((order) => {
    try {
      return new Date(instantReader("UTC", order).read(withoutTime)).toISOString().slice(0, 10);
    } catch {
      return [];
    }
  });
  if (one !== undefined && one === other) return one;
  context.addIssue(one ? `${text} could be ${one} or ${other}` : "Use a day such as 2026-06-10");
  return z.NEVER;
});
