import type * as z from "zod";
import { parseOrRefuse } from "@/lib/errors/parse";

/** What the user typed, by field name. */
export type Given = Record<string, unknown>;

export interface Help<Field = string> {
  /** Whole command lines, shown at the end of `--help`. */
  examples: [string, ...string[]];
  /** The fields that are typed without a flag, in order. */
  arguments?: Field[];
}

export interface Command extends Help {
  summary: string;
  /** Each becomes a flag or an argument, with its description as help. */
  fields: z.core.$ZodShape;
  run(given: Given): Promise<void>;
}

/** Commands by the words that call them, such as "changes import". Only the one called is loaded. */
export type CommandList = Record<string, () => Promise<{ default: Command }>>;

export type FieldOf<Input extends z.ZodObject> = keyof Input["shape"] & string;

/** A command that is neither just a report nor just an action. */
export function defineCommand<Input extends z.ZodObject>(
  command: Help<FieldOf<Input>> & {
    summary: string;
    input: Input;
    run(input: z.output<Input>): Promise<void>;
  },
): Command {
  return {
    ...command,
    fields: command.input.shape,
    run: (given) => command.run(parseOrRefuse(command.input, given)),
  };
}
