import type * as z from "zod";
import { UserError } from "./user-error";
import { plainWording } from "./wording";

const MOST_ISSUES_SHOWN = 5;

/** A flag that may be repeated is a list, in which the position of its one value says nothing. */
function placeOf(path: PropertyKey[], value: unknown): string {
  const [name = "", index] = path;
  const given: unknown = Object(value)[name];
  const isOnlyValue = path.length === 2 && index === 0 && [given].flat().length === 1;
  return (isOnlyValue ? [name] : path).join(".");
}

/** Checks a user's input, and refuses it with the name of each field that is wrong. */
export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): z.output<Schema> {
  const parsed = schema.safeParse(value, { error: plainWording });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues
    .slice(0, MOST_ISSUES_SHOWN)
    .map(({ path, message }) =>
      path.length > 0 ? `${placeOf(path, value)}: ${message}` : message,
    );
  throw new UserError(problems.join("\n"));
}
