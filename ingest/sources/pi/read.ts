import { basename } from "node:path";
import { digestOf } from "@/lib/ledger/digest";
import type { Block, CallEvent, Setup } from "@/lib/ledger/evidence";
import { contextOf, sumOf } from "@/lib/ledger/tokens";
import { contentBlock, contentOf, promptBlock, textBlocks } from "../cues/blocks";
import { settle } from "../cues/place";
import { addPrompt } from "../cues/rewind";
import { type OpenUse, Tools } from "../cues/tools";
import { disjointTokens } from "../cues/usage";
import { countOf, type Fields, fieldsOf, idOf, isFields, listOf, textOf, timeOf } from "../fields";
import { labelOf } from "../label";
import type { Log, Place, ThreadWriter } from "../source";
import { TOOLS } from "./tools";

export interface State {
  id: string;
  forkOf?: string;
  folder?: string;
  setup: Setup;
  openUses: OpenUse[];
  entries: number;
  lastEntry?: string;
  /** The entry from which the user branched off, until the next prompt. */
  branchedFrom?: string;
}

interface Entry {
  entry: Fields;
  id: number;
  at: number;
  thread: ThreadWriter;
  place: Place;
  tools: Tools;
  state: State;
}

const SESSION_IN_PATH = /_([\w-]{1,100})\.jsonl$/;

export function readPi(log: Log<State>): State {
  const state = log.state ?? {
    id: basename(log.path),
    setup: { model: "" },
    openUses: [],
    entries: 0,
  };
  const tools = new Tools(TOOLS, state.openUses);
  log.records((entry) => {
    if (state.entries++ === 0) {
      state.id = idOf(entry.id) ?? state.id;
      state.forkOf = SESSION_IN_PATH.exec(
        textOf(entry.parentSession ?? entry.branchedFrom)?.slice(-200) ?? "",
      )?.[1];
      state.folder = labelOf(entry.cwd, 400);
      return;
    }
    const thread = log.thread(state.id, state.id);
    const place = log.place(state.folder);
    const at = timeOf(entry.timestamp) ?? log.clock();
    thread.header.forkOf = state.forkOf;
    settle(thread, place);
    if (idOf(entry.parentId) !== state.lastEntry) state.branchedFrom = idOf(entry.parentId);
    // Pi adds ids to an old file when it opens it, so nothing may be named by them.
    readEntry({ entry, id: digestOf(`${at} ${state.entries}`), at, thread, place, tools, state });
    state.lastEntry = idOf(entry.id);
  });
  return state;
}

function readEntry(given: Entry): void {
  const { entry, id, at, thread, state } = given;
  const message = fieldsOf(entry.message);
  if (message.role === "assistant") {
    state.setup = { model: labelOf(message.model, 200) ?? "", provider: labelOf(message.provider) };
    bill(message, writtenBlocks(message, given), undefined, given);
    return;
  }
  const billed = bill(entry, [], "overhead", given) || bill(message, [], "total", given);
  if (entry.type === "session_info") thread.entitle(textOf(entry.name) ?? "");
  else if (entry.type === "compaction") {
    thread.add({ kind: "compaction", id, at, billed: billed || undefined });
    thread.addInput(id + 1, at, textBlocks("summary", id, entry.summary));
  } else if (entry.type === "branch_summary")
    branch(textBlocks("summary", id, entry.summary), given);
  else if (message.role === "user")
    branch([promptBlock(id, contentOf(message.content), false)], given);
  else thread.addInput(id, at, arrivingBlocks(message, given));
}

/** Entries form a tree, and a new branch opens with a prompt or with a summary of the old one. */
function branch(blocks: Block[], { entry, id, at, thread, state }: Entry): void {
  const parent = state.branchedFrom ?? (entry.parentId === null ? "root" : idOf(entry.parentId));
  addPrompt(thread, { kind: "input", id, at, blocks }, parent, state.setup.model === "");
  state.branchedFrom = undefined;
}

function arrivingBlocks(message: Fields, { entry, id, tools }: Entry): Block[] {
  if (message.role === "toolResult") {
    return [
      tools.result(
        String(message.toolCallId),
        contentOf(message.content),
        message.isError === true,
      ),
    ];
  }
  if (message.role === "bashExecution") {
    return message.excludeFromContext ? [] : textBlocks("injected", id, message.output);
  }
  const content = entry.type === "custom_message" ? entry.content : message.content;
  return content ? [contentBlock("injected", id, contentOf(content))] : [];
}

function writtenBlocks(message: Fields, { id, tools, place }: Entry): Block[] {
  return listOf(message.content).map((item, index) => {
    const part = fieldsOf(item);
    if (part.type === "toolCall")
      return tools.use(String(part.id), part.name, part.arguments, place);
    const characters = textOf(part.text ?? part.thinking)?.length ?? 0;
    return { kind: part.type === "thinking" ? "thinking" : "text", id: id + index, characters };
  });
}

/** Usage may sit on a message, on a summary, on an entry of its own or on a tool's result. */
function bill(holder: Fields, blocks: Block[], aside: CallEvent["aside"], given: Entry): boolean {
  const { usage } = holder;
  if (!isFields(usage)) return false;
  const tokens = disjointTokens(usage);
  tokens.cacheWrite1h = Math.min(countOf(usage.cacheWrite1h), tokens.cacheWrite5m);
  tokens.cacheWrite5m -= tokens.cacheWrite1h;
  if (sumOf(tokens) === 0) return false;
  const { at, thread, state } = given;
  // A fork's copy keeps the time and the counts.
  const id = `${timeOf(holder.timestamp) ?? at} ${contextOf(tokens)} ${tokens.output}`;
  const reasoningTokens = countOf(usage.reasoning) || undefined;
  const model = textOf(holder.model);
  thread.addCall(
    { kind: "call", id, at, tokens, blocks, aside, reasoningTokens },
    model ? { model, provider: textOf(holder.provider) } : state.setup,
  );
  return true;
}
