import { digestOf } from "@/lib/ledger/digest";
import type { Block } from "@/lib/ledger/evidence";
import { sumOf } from "@/lib/ledger/tokens";
import {
  type Content,
  contentBlock,
  contentOf,
  promptBlock,
  sizedBlock,
  textBlocks,
} from "../cues/blocks";
import { contentDigest } from "../cues/brief";
import { settle } from "../cues/place";
import { addPrompt } from "../cues/rewind";
import { Tools } from "../cues/tools";
import { inclusiveTokens } from "../cues/usage";
import { countOf, type Fields, fieldsOf, idOf, listOf, sizeOf, textOf, timeOf } from "../fields";
import { labelOf } from "../label";
import type { Log, ThreadWriter } from "../source";
import { Unreadable } from "../unreadable";
import { folderInContext } from "./folder";
import type { State } from "./read";
import { TOOLS } from "./tools";

const MOST_ANSWERED = 100;
const INJECTED = /^\s*(?:<(?:session_context|hook_context|loaded_context)>|System: )/;

/** One chat's messages, from either layout. */
export class Chat {
  readonly state: State;
  private readonly log: Log<unknown>;
  private readonly thread: ThreadWriter;
  private readonly tools: Tools;

  constructor(log: Log<unknown>, state: State) {
    this.log = log;
    this.state = state;
    this.tools = new Tools(TOOLS, state.openUses);
    this.thread = log.thread(state.id, state.id);
    this.thread.header.parent = state.parent;
    settle(this.thread, log.place(state.folder));
  }

  /** A worker's summary is its answer, and so content. */
  entitle(summary: unknown): void {
    if (this.state.parent === undefined) this.thread.entitle(textOf(summary) ?? "");
  }

  read(message: Fields): void {
    const id = idOf(message.id);
    if (!id) throw new Unreadable("a message has no id");
    const at = timeOf(message.timestamp) ?? this.log.clock();
    if (message.type === "user") this.readUser(message, id, at);
    else if (message.type === "gemini") this.readModel(message, id, at);
  }

  /** The history is written whole at the start, on a resume and after a compaction. */
  replace(messages: Fields[]): void {
    const texts = messages.map(({ content }) => contentOf(content).text);
    const summary = texts.findIndex((text) => text.includes("<state_snapshot>"));
    const isFirst = !this.state.hasCalls;
    for (const message of messages) {
      if (message.tokens || (isFirst && summary < 0)) this.read(message);
    }
    if (summary < 0) return;
    // A resume writes the same summary again, and must not count as a second compaction.
    const id = digestOf(`summary ${contentDigest(texts[summary] ?? "")}`);
    const at = timeOf(messages[summary]?.timestamp) ?? this.log.clock();
    const kept = messages.flatMap((message, index) =>
      keptBlocks(message, id + index, index === summary),
    );
    this.thread.add({ kind: "compaction", id, at });
    this.thread.addInput(id + 1, at, kept);
  }

  private readUser(message: Fields, name: string, at: number): void {
    const { state } = this;
    const id = digestOf(name);
    const parts = typeof message.content === "string" ? [message.content] : listOf(message.content);
    const spoken = parts.filter((part) => !fieldsOf(part).functionResponse);
    for (const part of parts) {
      const response = fieldsOf(fieldsOf(part).functionResponse);
      if (response.id) this.answer({ id: response.id, result: [part] }, at);
    }
    if (spoken.length === 0) return;
    const content = contentOf(spoken);
    if (INJECTED.test(content.text)) {
      state.folder ??= labelOf(folderInContext(content.text), 400);
      settle(this.thread, this.log.place(state.folder));
      this.thread.addInput(id, at, [contentBlock("injected", id, content)]);
      return;
    }
    const blocks = [promptBlock(id, content, state.parent !== undefined)];
    addPrompt(
      this.thread,
      { kind: "input", id, at, blocks },
      state.rewoundTo ?? name,
      !state.hasCalls,
    );
    state.rewoundTo = undefined;
  }

  private readModel(message: Fields, id: string, at: number): void {
    const logged = fieldsOf(message.tokens);
    const reasoning = countOf(logged.thoughts);
    const tokens = inclusiveTokens({
      input: countOf(logged.input) + countOf(logged.tool),
      cacheRead: logged.cached,
      output: countOf(logged.output) + reasoning,
    });
    const key = digestOf(id);
    const calls = listOf(message.toolCalls).map(fieldsOf);
    const blocks = textBlocks("text", key, contentOf(message.content).text);
    if (reasoning > 0) blocks.unshift(sizedBlock("thinking", key, 0));
    for (const call of calls) blocks.push(this.useOf(call));
    if (sumOf(tokens) > 0) {
      this.state.hasCalls = true;
      this.thread.addCall(
        { kind: "call", id, at, tokens, blocks, reasoningTokens: reasoning || undefined },
        { model: textOf(message.model) ?? "" },
      );
    }
    for (const call of calls) if (call.result) this.answer(call, timeOf(call.timestamp) ?? at);
  }

  private useOf({ id, name, args, agentId }: Fields): Block {
    const place = this.log.place(this.state.folder);
    const block = this.tools.use(String(id), name, args, place, agentId ? "dispatch" : undefined);
    // Before `invoke_agent`, each kind of subagent was a tool of its own.
    if (block.dispatch) block.dispatch.agentType ??= block.tool;
    return block;
  }

  private answer(call: Fields, at: number): void {
    const { answered } = this.state;
    const id = idOf(call.id);
    if (!id || answered.includes(id)) return;
    if (answered.push(id) > MOST_ANSWERED) answered.shift();
    const block = this.tools.result(id, resultContent(call.result), call.status === "error");
    const worker = idOf(call.agentId);
    if (worker) block.worker = { thread: worker };
    this.thread.addInput(block.id, at, [block]);
  }
}

function resultContent(result: unknown): Content {
  return contentOf(
    listOf(result).map((part) => {
      const { response } = fieldsOf(fieldsOf(part).functionResponse);
      const { output, error } = fieldsOf(response);
      return response ? (textOf(output ?? error) ?? JSON.stringify(response)) : part;
    }),
  );
}

function keptBlocks({ type, content }: Fields, id: number, isSummary: boolean): Block[] {
  const { text, opaque } = contentOf(content);
  const hasResults = listOf(content).some((part) => fieldsOf(part).functionResponse);
  if (isSummary) return textBlocks("summary", id, text);
  if (hasResults) return [sizedBlock("tool-result", id, sizeOf(content))];
  if (type === "gemini") return [sizedBlock("text", id, opaque ? sizeOf(content) : text.length)];
  return textBlocks(INJECTED.test(text) ? "injected" : "prompt", id, text);
}
