import type { Block } from "@/lib/ledger/evidence";
import {
  type Content,
  contentBlock,
  contentOf,
  promptBlock,
  sizedBlock,
  textBlocks,
} from "../cues/blocks";
import { type Fields, fieldsOf, idOf, listOf, sizeOf, textOf } from "../fields";
import type { Rollout } from "./rollout";
import { toolInScript } from "./script";
import { reportingIn, spawnedBy, taskWords, workerNamed } from "./workers";

const INJECTED = /^\s*(?:# AGENTS\.md|<\/?(?:[a-z]+_[a-z_]+|skill|image)[ >])/;
/** A command's result opens with its id and duration, which differ each time. */
const RESULT_HEADING = /^(?:Chunk ID|Exit code|Wall time|Script ).{0,300}?\nOutput:\n+/s;
const FAILURE =
  /^(?:apply_patch verification failed|Script failed)|(?:Exit code:|exited with code) -?[1-9]/;
/** Ciphertext is base64, and so a third longer than its text. */
const TEXT_PER_CIPHERTEXT = 0.75;
const FULL_WINDOW = 0.7;

/** Reads one item of what the model saw or wrote. */
export function readItem(item: Fields, rollout: Rollout): void {
  const { type } = item;
  if (type === "message" && item.role === "assistant") {
    rollout.write(contentBlock("text", rollout.id, contentOf(item.content)));
  } else if (type === "message") rollout.receive(messageBlocks(item, rollout.id, rollout));
  else if (type === "reasoning") rollout.write(sizedBlock("thinking", rollout.id, 0));
  else if (type === "agent_message") rollout.receive([agentMessage(item, rollout)]);
  else if (textOf(type)?.endsWith("_call")) rollout.write(useOf(item, rollout));
  else if (textOf(type)?.endsWith("_output")) rollout.receive([resultOf(item, rollout)]);
}

function messageBlocks(message: Fields, firstId: number, rollout: Rollout): Block[] {
  // Newer versions log the system prompt as a message. Every other source leaves it to the baseline.
  const { content_item_kinds } = fieldsOf(message.internal_chat_message_metadata_passthrough);
  if (listOf(content_item_kinds)[0] === "model.base_instructions") return [];
  return listOf(message.content).map((part, index) => {
    const content = contentOf([part]);
    const id = firstId + index;
    if (content.text.startsWith("<subagent_notification>")) {
      return { ...contentBlock("report", id, content), worker: reportingIn(content.text) };
    }
    return message.role !== "user" || INJECTED.test(content.text)
      ? contentBlock("injected", id, content)
      : promptBlock(id, content, rollout.thread.header.parent !== undefined);
  });
}

/** Agents are named by paths, so a message from a longer path is a worker's report. */
function agentMessage(message: Fields, rollout: Rollout): Block {
  const parts = listOf(message.content).map(fieldsOf);
  const content: Content = { text: contentOf(parts).text };
  const author = textOf(message.author) ?? "";
  const block = textOf(message.recipient)?.startsWith(`${author}/`)
    ? promptBlock(rollout.id, content, true)
    : {
        ...contentBlock("report", rollout.id, content),
        worker: workerNamed(author, rollout.state),
      };
  for (const part of parts) block.characters += hiddenCharacters(part);
  return block;
}

function hiddenCharacters(part: Fields): number {
  return Math.round((textOf(part.encrypted_content)?.length ?? 0) * TEXT_PER_CIPHERTEXT);
}

function useOf(item: Fields, rollout: Rollout): Block {
  const given = item.arguments ?? item.input ?? item.action;
  const { name, input } =
    item.name === "exec" && typeof given === "string"
      ? toolInScript(given)
      : { name: item.name ?? hostedTool(item), input: parsed(given) };
  const block = rollout.tools.use(callOf(item, rollout), name, input, rollout.place);
  block.characters = sizeOf(given);
  if (block.dispatch) block.dispatch.description ??= taskWords(fieldsOf(input).task_name);
  return block;
}

/** A tool that has its own type of item. Of the web tool's actions, only a search has a fee. */
function hostedTool({ type, action }: Fields): string {
  const name = String(type).replace(/_call$/, "");
  return name === "web_search" && fieldsOf(action).type !== "search" ? "web_fetch" : name;
}

/** Arguments are JSON inside a string, which a model may get wrong. A patch is plain text. */
function parsed(given: unknown): unknown {
  if (typeof given !== "string" || !given.startsWith("{")) return given;
  try {
    return JSON.parse(given);
  } catch {
    return given;
  }
}

function resultOf(item: Fields, rollout: Rollout): Block {
  const call = callOf(item, rollout);
  const { text, opaque } = contentOf(item.output ?? item.tools);
  const heading = RESULT_HEADING.exec(text)?.[0] ?? "";
  const isSpawn = rollout.tools.awaiting(call)?.action === "dispatch";
  const failed = FAILURE.test(heading || text.slice(0, 40));
  // Older versions wrap a result in JSON, where a new line is an escape.
  const body = text.startsWith('{"output":') ? fieldsOf(parsed(text)).output : undefined;
  const content = { text: textOf(body) ?? text.slice(heading.length), opaque };
  const block = rollout.tools.result(call, content, failed);
  block.characters = content.text.length + heading.length;
  if (isSpawn) {
    block.worker = spawnedBy(call, text, rollout.state);
    if (!block.worker) block.failed = true;
  } else if (text.startsWith('{"status":')) {
    block.worker = reportingIn(text);
    if (block.worker) block.kind = "report";
  }
  return block;
}

function callOf(item: Fields, rollout: Rollout): string {
  return idOf(item.call_id ?? item.id) ?? String(rollout.id);
}

/** The replacement history is the whole new window: the summary, and the messages that were kept. */
export function readCompaction(compaction: Fields, rollout: Rollout): void {
  const { state, id, at } = rollout;
  const summary = textOf(compaction.message);
  const blocks = textBlocks("summary", id, summary);
  for (const item of listOf(compaction.replacement_history).map(fieldsOf)) {
    const next = id + blocks.length + 1;
    if (item.encrypted_content) {
      blocks.push(sizedBlock("summary", next, hiddenCharacters(item)));
    } else if (item.type === "message" && contentOf(item.content).text !== summary) {
      for (const block of messageBlocks(item, next, rollout)) blocks.push(block);
    }
  }
  rollout.release();
  rollout.thread.add({
    kind: "compaction",
    id,
    at,
    forced: state.largestContext > FULL_WINDOW * (state.windowLimit ?? Infinity) || undefined,
    // A compaction on the server has no counter. Only newer versions log its call, as a record.
    billed: Boolean(summary ?? compaction.compaction_response_id) || undefined,
  });
  rollout.thread.addInput(id + 1, at, blocks);
  state.largestContext = 0;
}
