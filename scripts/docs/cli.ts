import type * as z from "zod";
import { commands } from "@/cli/commands";
import type { Command } from "@/cli/frame/command";
import { describeField } from "@/cli/frame/field";
import { argumentOf, optionOf } from "@/cli/frame/flags";
import { filterFields } from "@/lib/reports/spend/filter";
import { loadAll } from "./loaded";
import { code, plain, table } from "./markdown";
import { splitFields } from "./shared-fields";

/** Described in the page's opening. */
const OUTPUT_FLAGS = ["json", "csv", "out"];

type Entry = [name: string, schema: z.core.$ZodType];

function optionRow([name, schema]: Entry): string[] {
  const { flags, description, mandatory } = optionOf(name, describeField(schema));
  return [code(flags), plain(description) + (mandatory ? " (required)" : "")];
}

function argumentRow([name, schema]: Entry): [usage: string, meaning: string] {
  const argument = argumentOf(name, describeField(schema));
  const label = argument.name().toUpperCase() + (argument.variadic ? "..." : "");
  return [argument.required ? label : `[${label}]`, plain(argument.description)];
}

function sectionOf(command: Command & { name: string }): string {
  const { name, summary, fields, examples, arguments: positional = [] } = command;
  const { own, shared } = splitFields(fields);
  const given = positional
    .flatMap((field) => own.filter(([each]) => each === field))
    .map(argumentRow);
  const options = own.filter(([field]) => ![...positional, ...OUTPUT_FLAGS].includes(field));
  const rows = [
    ...given.map(([usage, meaning]) => [code(usage), meaning]),
    ...options.map(optionRow),
  ];
  const common = [
    ...shared,
    ...OUTPUT_FLAGS.filter((flag) => fields[flag]).map((flag) => code(`--${flag}`)),
  ];
  return [
    `### ${["outlay", name, ...given.map(([usage]) => usage)].filter(Boolean).join(" ")}`,
    `${plain(summary)}.${common.length > 0 ? ` Takes ${common.join(", ")}.` : ""}`,
    rows.length > 0 && table(["Option", "Meaning"], rows),
    ["```sh", ...examples, "```"].join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export async function cliReference(): Promise<string> {
  return [
    "## Range and filters",
    "The first three are the range. Different filters must all match; one that is repeated matches any of its values.",
    table(["Option", "Meaning"], Object.entries(filterFields).map(optionRow)),
    "## Commands",
    ...(await loadAll(commands)).map(sectionOf),
  ].join("\n\n");
}
