import { digestOf } from "@/lib/ledger/digest";
import { type Block, type DispatchFacts, TOOL_NAME, type ToolAction } from "@/lib/ledger/evidence";
import { type Fields, fieldsOf, isCount, listOf, sizeOf, textOf } from "../fields";
import { labelOf } from "../label";
import type { Place } from "../source";
import { type Content, contentBlock, sizedBlock } from "./blocks";
import { contentDigest, namedPathsOf, openingOf } from "./brief";
import { announcedCommits, newestLoggedCommit, openedChange } from "./git-output";
import { shellCues } from "./shell";

/** What each of a source's tools does. For a shell, the command decides. */
export type ToolTable = ReadonlyMap<string, ToolAction | "shell">;

export function toolTable(names: Partial<Record<ToolAction | "shell", string[]>>): ToolTable {
  const kinds = Object.keys(names) as (keyof typeof names)[];
  return new Map(kinds.flatMap((kind) => (names[kind] ?? []).map((name) => [name, kind])));
}

/** A use that awaits its result. These are part of a reader's state. */
export type OpenUse = Pick<Block, "id" | "action" | "commits" | "opensChange">;

const MOST_OPEN_USES = 64;
const OPENS_CHANGE = /create_(?:pull|merge)_request$/;
const PATCHED_FILE = /^\*\*\* (?:Add|Update|Delete) File: (.+)$/m;

/** Reduces tool uses and their results to blocks, the same way for every source. */
export class Tools {
  private readonly table: ToolTable;
  private readonly open: OpenUse[];

  constructor(table: ToolTable, open: OpenUse[] = []) {
    this.table = table;
    this.open = open;
  }

  /** `does` overrules the table, where the log itself shows what the tool did. */
  use(id: string, name: unknown, input: unknown, place: Place, does?: ToolAction | "shell"): Block {
    // A model can write markup, and so content, where the name belongs.
    const tool = typeof name === "string" && TOOL_NAME.test(name) ? name : "unknown";
    const block = sizedBlock("tool-use", digestOf(id), sizeOf(input));
    block.tool = tool;
    const kind = does ?? this.table.get(tool);
    const given = fieldsOf(input);
    if (kind === "shell") Object.assign(block, shellCues(commandOf(given)));
    else if (kind) block.action = kind;
    else if (OPENS_CHANGE.test(tool)) block.opensChange = true;
    if (kind === "dispatch") block.dispatch = dispatchOf(given, place);
    if (kind === "read") block.range = rangeOf(given);
    if (kind === "read" || kind === "edit" || kind === "write") block.path = pathOf(input);
    if (block.path) block.path = place.relative(block.path) || undefined;
    const { action, commits, opensChange } = block;
    if (this.open.push({ id: block.id, action, commits, opensChange }) > MOST_OPEN_USES) {
      this.open.shift();
    }
    return block;
  }

  /** The use that a result with this id would answer. */
  awaiting(id: string): OpenUse | undefined {
    const digest = digestOf(id);
    return this.open.findLast((use) => use.id === digest);
  }

  result(id: string, content: Content, failed: boolean): Block {
    const block = contentBlock("tool-result", digestOf(id), content);
    if (failed) block.failed = true;
    const index = this.open.findLastIndex((use) => use.id === block.id);
    // A result can be logged before its use, and is then searched for every cue.
    const [use] = index < 0 ? [] : this.open.splice(index, 1);
    if (!use || use.action === "read") block.digest = contentDigest(content.text);
    if (!use || use.commits) block.commitIds = announcedCommits(content.text);
    if (use?.commits && !failed) block.commitIds ??= newestLoggedCommit(content.text);
    if (!use || use.opensChange) block.change = openedChange(content.text);
    return block;
  }
}

function commandOf(given: Fields): string {
  const command = given.command ?? given.cmd ?? given.keystrokes;
  if (!Array.isArray(command)) return textOf(command) ?? "";
  const isWrapped = /^-(?:l?c|Command)$/.test(String(command.at(-2)));
  return isWrapped ? String(command.at(-1)) : command.join(" ");
}

function pathOf(input: unknown): string | undefined {
  const given = fieldsOf(input);
  const path =
    given.file_path ?? given.filePath ?? given.path ?? given.absolute_path ?? given.notebook_path;
  const patch = textOf(input) ?? textOf(given.patchText ?? given.patch ?? given.input);
  return textOf(path) ?? (patch && PATCHED_FILE.exec(patch)?.[1]);
}

function rangeOf(given: Fields): string | undefined {
  const [first, last] = listOf(given.view_range);
  const bounds = [given.offset ?? given.start_line ?? first, given.limit ?? given.end_line ?? last];
  if (!bounds.some(isCount)) return undefined;
  return bounds.map((bound) => (isCount(bound) ? bound : "")).join(":");
}

function dispatchOf(given: Fields, place: Place): DispatchFacts {
  const brief = textOf(
    given.prompt ?? given.message ?? given.script ?? given.objective ?? given.task,
  );
  return {
    agentType: labelOf(given.subagent_type ?? given.agent_type ?? given.agent_name ?? given.agent),
    description: labelOf(given.description ?? given.name),
    ...(brief && {
      opening: openingOf(brief),
      briefDigest: contentDigest(brief),
      briefCharacters: brief.length,
      namedPaths: namedPathsOf(brief, place),
    }),
  };
}
