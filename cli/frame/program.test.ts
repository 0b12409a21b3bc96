import { expect, test, vi } from "vitest";
import * as z from "zod";
import { commands } from "@/cli/commands";
import { repeatable, toggle } from "@/lib/reports/fields";
import { defineCommand } from "./command";
import { BARE, programFor } from "./program";

function sample() {
  const run = vi.fn();
  const input = z.object({
    file: z.string(),
    dryRun: toggle,
    open: z.boolean().default(true),
    limit: z.int().default(5),
    role: repeatable(z.enum(["solo", "reviewer"])),
  });
  const command = defineCommand({
    summary: "A sample",
    examples: ["outlay"],
    arguments: ["file"],
    input,
    run,
  });
  const list = {
    [BARE]: vi.fn(),
    other: vi.fn(),
    "group sample": async () => ({ default: command }),
  };
  const type = async (...words) =>
    (await programFor(list, words)).parseAsync(words, { from: "user" });
  return { run, list, type };
}

test("turns an input's fields into arguments and flags, and loads only the command that is called", async () => {
  const { run, list, type } = sample();
  await type(
    ..."group sample a.txt --dry-run --no-open --limit 7 --role solo --role reviewer".split(" "),
  );
  await type("group", "sample", "b.txt");
  expect(run.mock.calls).toEqual([
    [{ file: "a.txt", dryRun: true, open: false, limit: 7, role: ["solo", "reviewer"] }],
    [{ file: "b.txt", dryRun: false, open: true, limit: 5, role: [] }],
  ]);
  expect(list.other).not.toHaveBeenCalled();
  expect(list[BARE]).not.toHaveBeenCalled();
});

test("names the flag whose value is wrong", async () => {
  const { run, type } = sample();
  await expect(type("group", "sample", "a", "--limit", "many")).rejects.toThrow(/^limit:/);
  await expect(type("group", "sample", "a", "--role", "chef")).rejects.toThrow(/^role/);
  expect(run).not.toHaveBeenCalled();
});

test("refuses two values for a flag that takes one", async () => {
  const { run, type } = sample();
  await expect(type(..."group sample a --limit 1 --limit 2".split(" "))).rejects.toThrow(
    "--limit takes one value, and was given 1 and 2",
  );
  expect(run).not.toHaveBeenCalled();
});

test("an argument that is respelled before it is checked is still shown as required", async () => {
  const program = await programFor(commands, ["finance", "close"]);
  const close = program.commands
    .flatMap((group) => group.commands)
    .find((command) => command.name() === "close");
  expect(close.usage()).toContain("<month>");
});

test.each(Object.keys(commands))(
  "`outlay %s` has examples that use only its own flags",
  async (name) => {
    const { examples } = (await commands[name]()).default;
    const words = name.split(" ").filter(Boolean);
    const program = await programFor(commands, words);
    const command = words.reduce(
      (parent, word) => parent.commands.find((child) => child.name() === word),
      program,
    );
    const own = examples.filter((example) => example.includes(`outlay ${name}`.trim()));
    expect(own).not.toEqual([]);
    const used = own.flatMap(
      (example) => example.slice(example.indexOf("outlay ")).match(/(?<= )--[a-z-]+/g) ?? [],
    );
    expect(command.options.map(({ long }) => long)).toEqual(expect.arrayContaining(used));
  },
);
