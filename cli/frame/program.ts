import { Command as Commander } from "commander";
import { harmless } from "@/lib/format/harmless";
import { version } from "@/package.json";
import type { CommandList } from "./command";
import { attach } from "./flags";

/** The name of the command that bare `outlay` runs. */
export const BARE = "";

/** Help and typing mistakes need every command. Anything else needs one. */
function namesNeeded(names: string[], words: string[]): string[] {
  const called = names.filter((name) =>
    name.split(" ").every((word, index) => word === words[index]),
  );
  const asksForHelp = words.includes("--help") || words.includes("-h");
  if (called.length > 0) {
    const group = names.filter((name) => name.split(" ")[0] === words[0]);
    return asksForHelp ? group : called;
  }
  const isBare = words.length === 0 || words[0]?.startsWith("-");
  return isBare && !asksForHelp ? [BARE] : names;
}

function childOf(parent: Commander, word: string): Commander {
  return parent.commands.find((child) => child.name() === word) ?? parent.command(word);
}

/** The parser for these words of a command line. It throws where commander would exit. */
export async function programFor(commands: CommandList, words: string[]): Promise<Commander> {
  const program = new Commander("outlay")
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError("Add --help to see what it takes.")
    .configureOutput({ outputError: (text, write) => write(harmless(text)) });
  const needed = namesNeeded(Object.keys(commands), words);
  for (const [name, load] of Object.entries(commands)) {
    if (!needed.includes(name)) continue;
    // Bare `outlay` would take a mistyped command for its own argument, and suggest nothing.
    if (name === BARE && words[0] !== undefined && !words[0].startsWith("-")) continue;
    const target = name.split(" ").filter(Boolean).reduce(childOf, program);
    attach(target, (await load()).default);
  }
  for (const group of program.commands.filter((command) => !command.description())) {
    const children = group.commands.map((child) => child.name());
    group
      .description(`Commands: ${children.join(", ")}`)
      .addHelpText("after", `\nExamples:\n  outlay ${group.name()} ${children[0]} --help`);
  }
  return program;
}
