import type * as z from "zod";
import { print, printJson, warn } from "@/cli/output/print";
import { chosenFormat, deliver, type OutputChoice, outputFields } from "@/cli/output/result";
import { tableText } from "@/cli/output/table";
import { parseOrRefuse } from "@/lib/errors/parse";
import type { Report } from "@/lib/reports/define";
import { downloadOf } from "@/lib/reports/download";
import { readContext } from "@/lib/store/context";
import type { Store } from "@/lib/store/store";
import type { Command, FieldOf, Given, Help } from "./command";
import { withStore } from "./store";
import { unmatchedFilters } from "./unmatched-filters";

const CHECK_SAID_NO = 1;

interface Options<Input extends z.ZodObject, Result> extends Help<FieldOf<Input>> {
  /** Runs once the input has passed, before the report. */
  before?(store: Store): Promise<unknown>;
  /** What the terminal shows, where the report's table will not do. */
  text?(result: Result, input: z.output<Input>): string;
  /** Holds in the terminal unless it is given, so that no more is read than is shown. */
  textDefaults?: Partial<z.input<Input>>;
  /** Makes the exit code 1. */
  saysNo?(result: Result, input: z.output<Input>): boolean;
}

/** A command that takes a report's input as flags, and prints its table, JSON, CSV or download. */
export function reportCommand<Input extends z.ZodObject, Result>(
  report: Report<Input, Result>,
  options: Options<Input, Result>,
): Command {
  async function run({ json, csv, format: asked, out, ...given }: Given & OutputChoice) {
    const format = chosenFormat(report, { json, csv, format: asked, out });
    const defaults = { text: options.textDefaults, csv: report.csvDefaults }[format ?? "text"];
    const input = parseOrRefuse(report.input, { ...defaults, ...given });
    const result = await withStore(async (store) => {
      await options.before?.(store);
      const context = await readContext(store);
      const result = await report.run(context, input);
      for (const warning of await unmatchedFilters(context, report.input.shape, given))
        warn(warning);
      return result;
    });
    if (format) deliver(await downloadOf(report, { name: "outlay", format, input, result }), out);
    else if (options.text) print(options.text(result, input));
    else if (report.table) print(tableText(report.table(result, input)));
    else printJson(result);
    if (options.saysNo?.(result, input)) process.exitCode = CHECK_SAID_NO;
  }
  const fields = { ...report.input.shape, ...outputFields(report) };
  return { ...options, summary: report.summary, fields, run };
}
