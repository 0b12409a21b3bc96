import { Argument, type Command as Commander, Option } from "commander";
import { UserError } from "@/lib/errors/user-error";
import type { Command, Given } from "./command";
import { describeField, type Field } from "./field";

function helpOf({ description, choices, fallback, kind }: Field): string {
  const hasFallback = typeof fallback === "string" || typeof fallback === "number";
  const details = [
    choices.length > 0 && `one of ${choices.join(", ")}`,
    hasFallback && fallback !== "" && `default: ${fallback}`,
    kind === "list" && "may be repeated",
  ].filter(Boolean);
  return details.length > 0 ? `${description} (${details.join("; ")})`.trim() : description;
}

export function dashed(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Text that is no number stays text, so that the input's own message explains it. */
function numberOrText(text: string): number | string {
  return text.trim() === "" || Number.isNaN(Number(text)) ? text : Number(text);
}

export function optionOf(name: string, field: Field): Option {
  if (field.kind === "switch") {
    return new Option(`--${field.fallback === true ? "no-" : ""}${dashed(name)}`, helpOf(field));
  }
  const option = new Option(
    `--${dashed(name)} <${field.kind === "number" ? "number" : "value"}>`,
    helpOf(field),
  );
  if (field.kind === "list") {
    option.argParser((value, earlier: string[] = []) => [...earlier, value]);
  } else {
    option.argParser((text: string, earlier: unknown) => {
      const value = field.kind === "number" ? numberOrText(text) : text;
      // Many flags may be repeated, so to keep the last in silence would pass for their sum.
      if (earlier === undefined || earlier === value) return value;
      throw new UserError(
        `--${dashed(name)} takes one value, and was given ${earlier} and ${value}`,
      );
    });
  }
  return option.makeOptionMandatory(field.required);
}

export function argumentOf(name: string, field: Field): Argument {
  const label = `${dashed(name)}${field.kind === "list" ? "..." : ""}`;
  const argument = new Argument(field.required ? `<${label}>` : `[${label}]`, helpOf(field));
  return field.kind === "number" ? argument.argParser(numberOrText) : argument;
}

/** Gives a commander command the flags, arguments, help and action of one of ours. */
export function attach(target: Commander, command: Command): void {
  const positional = command.arguments ?? [];
  for (const name of positional) {
    const schema = command.fields[name];
    if (schema) target.addArgument(argumentOf(name, describeField(schema)));
  }
  for (const [name, schema] of Object.entries(command.fields)) {
    if (!positional.includes(name)) target.addOption(optionOf(name, describeField(schema)));
  }
  const examples = command.examples.map((example) => `  ${example}`).join("\n");
  target
    .description(command.summary)
    .addHelpText("after", `\nExamples:\n${examples}`)
    .action(() => {
      const given: Given = { ...target.opts() };
      for (const [index, name] of positional.entries()) {
        const value: unknown = target.processedArgs[index];
        if (value !== undefined) given[name] = value;
      }
      return command.run(given);
    });
}
