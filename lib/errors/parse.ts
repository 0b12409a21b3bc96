import type * as z from "zod";
import { UserError } from "./user-error";

const MOST_ISSUES_SHOWN = 5;

function missing({ code, input }: z.core.$ZodRawIssue): string | undefined {
  return code === "invalid_type" && input === undefined ? "It is missing" : undefined;
}

/** Checks a user's input, and refuses it with the name of each field that is wrong. */
export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): z.output<Schema> {
  const parsed = schema.safeParse(value, { error: missing });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues
    .slice(0, MOST_ISSUES_SHOWN)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message));
  throw new UserError(problems.join("\n"));
}
