import { digestOf } from "@/lib/ledger/digest";
import type { Block } from "@/lib/ledger/evidence";
import { contextOf, sumOf, type Tokens } from "@/lib/ledger/tokens";
import { contentBlock, contentOf, promptBlock, textBlocks } from "../cues/blocks";
import { settle } from "../cues/place";
import { Tools } from "../cues/tools";
import { disjointTokens } from "../cues/usage";
import { countOf, type Fields, fieldsOf, idOf, listOf, textOf, timeOf } from "../fields";
import type { Log, Place, ThreadWriter } from "../source";
import { Unreadable } from "../unreadable";
import { TOOLS } from "./tools";

const WORKER_TITLE = /^(.*) \(@([\w./:-]+) subagent\)$/;
const UNTITLED = /^(?:New|Child) session - \d/;

/** One session, described as an export's `info` is. Every layout's messages are read here. */
export class Session {
  private readonly thread: ThreadWriter;
  private readonly place: Place;
  private readonly tools = new Tools(TOOLS);
  private readonly createdAt: number;
  private readonly version: string | undefined;
  private title: string | undefined;
  private isCompactionForced: boolean | undefined;
  /** What was typed during an unfinished call. Filed at once, it would come before that call. */
  private queued: (() => void)[] | undefined;

  constructor(info: Fields, log: Log<unknown>) {
    const id = idOf(info.id);
    if (!id) throw new Unreadable("a session has no id");
    const title = textOf(info.title)?.slice(0, 1000) ?? "";
    this.thread = log.thread(id, id);
    this.place = log.place(textOf(info.directory ?? fieldsOf(info.location).directory));
    this.createdAt = timeOf(fieldsOf(info.time).created) ?? 0;
    this.version = textOf(info.version);
    settle(this.thread, this.place);
    const { header } = this.thread;
    header.parent = idOf(info.parentID);
    header.forkOf = idOf(fieldsOf(info.fork).sessionID);
    if (header.parent) {
      const [, description = title, agentType] = WORKER_TITLE.exec(title) ?? [];
      Object.assign(header, { description, agentType: agentType ?? textOf(info.agent) });
    } else if (!UNTITLED.test(title)) this.title = title;
  }

  /** In 1.x the parts stand apart from their message. In 2.x they are its `content`. */
  read(message: Fields, given: readonly unknown[] = listOf(message.content)): void {
    const id = idOf(message.id);
    const at = timeOf(fieldsOf(message.time).created);
    if (!id || !at) throw new Unreadable("a message has no id or no valid time");
    const parts = given.map(fieldsOf);
    const kind = message.role ?? message.type;
    const readInput = () => this.readInput(message, parts, digestOf(id), at);
    if (kind === "assistant" || kind === "compaction") {
      for (const readQueued of this.queued ?? []) readQueued();
      this.queued = fieldsOf(message.time).completed ? undefined : [];
      this.readCall(message, parts, digestOf(id), at);
    } else if (this.queued) this.queued.push(readInput);
    else readInput();
    this.entitle();
  }

  /** Files the title, if no message has yet. */
  entitle(): void {
    if (this.title) this.thread.entitle(this.title);
    this.title = undefined;
  }

  private readInput(message: Fields, parts: Fields[], id: number, at: number): void {
    const isUser = (message.role ?? message.type) === "user";
    const isWorker = this.thread.header.parent !== undefined;
    const said = textOf(message.text) ? [{ type: "text", text: message.text }, ...parts] : parts;
    const blocks = said.flatMap((part: Fields, index): Block[] => {
      if (part.type === "compaction") this.isCompactionForced = part.auto === true || undefined;
      if (part.type === "file") return [contentBlock("prompt", id + index, contentOf([part]))];
      if (part.type !== "text" || part.ignored) return [];
      return isUser && !part.synthetic
        ? [promptBlock(id + index, contentOf([part]), isWorker)]
        : textBlocks("injected", id + index, part.text);
    });
    this.thread.addInput(id, at, blocks);
  }

  private readCall(message: Fields, parts: Fields[], key: number, at: number): void {
    const { tokens, reasoningTokens } = usageOf(fieldsOf(message.tokens));
    const { written, results } = this.blocksOf(parts, key);
    const model = fieldsOf(message.model);
    const isCompaction = message.type === "compaction" || message.summary === true;
    if (sumOf(tokens) > 0) {
      this.thread.addCall(
        {
          kind: "call",
          // A fork copies messages under new ids, and keeps their times.
          id: `${at} ${contextOf(tokens)} ${tokens.output}`,
          at,
          tokens,
          reasoningTokens,
          blocks: isCompaction ? [] : written,
          aside: isCompaction ? "overhead" : undefined,
          copied: at < this.createdAt || undefined,
        },
        {
          model: textOf(message.modelID ?? model.id) ?? "",
          provider: textOf(message.providerID ?? model.providerID),
          agentVersion: this.version,
        },
      );
    } else if (!message.error) return;
    const finishedAt = timeOf(fieldsOf(message.time).completed) ?? at;
    if (!isCompaction) this.thread.addInput(key, finishedAt, results);
    else if (!message.error && message.status !== "failed") {
      const forced = message.reason === "auto" || this.isCompactionForced;
      const summary = textOf(message.summary) ?? contentOf(parts.filter(isText)).text;
      this.thread.add({ kind: "compaction", id: key, at: finishedAt, forced, billed: true });
      this.thread.addInput(key + 1, finishedAt, textBlocks("summary", key, summary));
    }
  }

  private blocksOf(parts: Fields[], firstId: number) {
    const written: Block[] = [];
    const results: Block[] = [];
    for (const [index, part] of parts.entries()) {
      const id = firstId + index;
      if (part.type === "text") written.push(...textBlocks("text", id, part.text));
      if (part.type === "reasoning")
        written.push(contentBlock("thinking", id, contentOf([part.text ?? ""])));
      if (part.type !== "tool") continue;
      const use = `${firstId} ${idOf(part.callID ?? part.id) ?? index}`;
      const state = fieldsOf(part.state);
      const block = this.tools.use(use, part.tool ?? part.name, state.input, this.place);
      written.push(block);
      if (state.status !== "completed" && state.status !== "error") continue;
      const { sessionId, sessionID, exit } = fieldsOf(state.metadata);
      const content = contentOf(state.output ?? state.content ?? state.error);
      if (listOf(state.attachments).length > 0) content.opaque = true;
      const result = this.tools.result(use, content, state.status === "error" || Boolean(exit));
      const worker = block.dispatch && idOf(sessionId ?? sessionID);
      if (worker) result.worker = { thread: worker };
      results.push(result);
    }
    return { written, results };
  }
}

function isText(part: Fields): boolean {
  return part.type === "text";
}

/** Reasoning is apart from output, except in older versions, whose total shows it to be inside. */
function usageOf(logged: Fields): { tokens: Tokens; reasoningTokens?: number } {
  const { read, write } = fieldsOf(logged.cache);
  const tokens = disjointTokens({ ...logged, cacheRead: read, cacheWrite: write });
  const reasoning = countOf(logged.reasoning);
  if (logged.total !== sumOf(tokens)) tokens.output += reasoning;
  return { tokens, reasoningTokens: reasoning || undefined };
}
