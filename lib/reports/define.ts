import type * as z from "zod";
import type { Table } from "@/lib/format/table";
import type { Context } from "@/lib/store/context";

/**
 * Who may ask, on a server with accounts. `finance` is every role, so such a report shows only sums
 * of money: no runs, changes or paths. `member` is members and admins.
 */
export type Audience = "finance" | "member" | "admin";

export interface Download {
  fileName: string;
  contentType: string;
  body: string | Uint8Array;
}

/** One question. The CLI, the HTTP API, the pages and the CSV export all get it from here. */
export interface Report<Input extends z.ZodObject = z.ZodObject, Result = unknown> {
  summary: string;
  audience: Audience;
  /** Values arrive as text, from flags or a query string. Descriptions become the help. */
  input: Input;
  run(context: Context, input: z.output<Input>): Promise<Result>;
  table?(result: Result, input: z.output<Input>): Table;
  /** Holds in CSV unless it is given: a file has no way to say that it is one page of many. */
  csvDefaults?: Partial<z.input<Input>>;
  /** Further forms of the result, by the name that `format` gives. */
  downloads?: Record<string, { make(result: Result): Download | Promise<Download> }>;
}

export function defineReport<Input extends z.ZodObject, Result>(
  report: Report<Input, Result>,
): Report<Input, Result> {
  return report;
}
