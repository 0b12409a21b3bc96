import type * as z from "zod";
import { print, printJson, warn } from "@/cli/output/print";
import { jsonField } from "@/cli/output/result";
import { updateLedger } from "@/ingest/update-ledger";
import type { Action } from "@/lib/actions/define";
import { perform } from "@/lib/actions/perform";
import { parseOrRefuse } from "@/lib/errors/parse";
import { readContext } from "@/lib/store/context";
import type { Command, FieldOf, Given, Help } from "./command";
import { withStore } from "./store";

/** Checks the input, makes the write and brings the ledger up to date. */
export function runAction<Input extends z.ZodType, Result>(
  action: Action<Input, Result>,
  given: unknown,
): Promise<Result> {
  const input = parseOrRefuse(action.input, given);
  return withStore(async (store) => {
    const result = await perform(action, await readContext(store), input);
    for (const warning of await updateLedger(store, { mayBlock: true })) warn(warning);
    return result;
  });
}

interface Options<Field, Result> extends Help<Field> {
  /** What the terminal shows without `--json`. */
  text(result: Result): string;
}

function commandOf<Result>(
  action: Action<z.ZodType, Result>,
  flags: z.ZodObject,
  inputOf: (given: Given) => unknown,
  options: Options<string, Result>,
): Command {
  async function run({ json, ...given }: Given) {
    const result = await runAction(action, await inputOf(given));
    if (json) printJson(result);
    else print(options.text(result));
  }
  return { ...options, summary: action.summary, fields: { ...flags.shape, json: jsonField }, run };
}

/** A command that takes an action's input as flags. */
export function actionCommand<Input extends z.ZodObject, Result>(
  action: Action<Input, Result>,
  options: Options<FieldOf<Input>, Result>,
): Command {
  return commandOf(action, action.input, (given) => given, options);
}

/** A command whose flags lead to an action's input, as a file's name leads to its text. */
export function preparedActionCommand<Flags extends z.ZodObject, Input extends z.ZodType, Result>(
  action: Action<Input, Result>,
  options: Options<FieldOf<Flags>, Result> & {
    flags: Flags;
    prepare(flags: z.output<Flags>): z.input<Input> | Promise<z.input<Input>>;
  },
): Command {
  const inputOf = (given: Given) => options.prepare(parseOrRefuse(options.flags, given));
  return commandOf(action, options.flags, inputOf, options);
}
