import { basename, dirname } from "node:path";
import { digestOf } from "@/lib/ledger/digest";
import { contentBlock, contentOf, promptBlock, sizedBlock, textBlocks } from "../cues/blocks";
import { settle } from "../cues/place";
import { Tools } from "../cues/tools";
import { type Fields, fieldsOf, idOf, listOf, textOf, timeOf } from "../fields";
import { labelOf } from "../label";
import type { Log } from "../source";
import { type Event, initialState, type State } from "./state";
import { TOOLS } from "./tools";
import { billCompaction, billMessage, readNotice, readShutdown, readUsageRecord } from "./usage";

const STARTS = /^session\.(?:start|resume|context_changed)$/;

const READERS = new Map<unknown, (event: Event) => void>([
  ["user.message", readPrompt],
  ["assistant.message", readMessage],
  ["tool.execution_complete", readResult],
  ["system.notification", readInjected],
  ["skill.invoked", readInjected],
  ["subagent.started", readWorkerStart],
  ["session.model_change", readModelChange],
  ["session.title_changed", ({ data, thread }) => thread.entitle(textOf(data.title) ?? "")],
  ["session.usage_record", readUsageRecord],
  ["session.compaction_complete", readCompaction],
  ["session.info", readNotice],
  ["session.shutdown", readShutdown],
]);

export function readCopilot(log: Log<State>): State {
  const state = log.state ?? initialState(basename(dirname(log.path)));
  const tools = new Tools(TOOLS, state.openUses);
  log.records((record) => {
    const data = fieldsOf(record.data);
    if (STARTS.test(textOf(record.type) ?? "")) readContext(data, state);
    const read = READERS.get(record.type);
    if (!read) return;
    // Workers share the file. Before they had ids, they were known by the call that started them.
    const starter = record.type === "subagent.started" ? data.toolCallId : data.parentToolCallId;
    const agent = idOf(record.agentId ?? starter);
    const thread = log.thread(state.session, agent ? `${state.session}/${agent}` : state.session);
    const at = timeOf(record.timestamp) ?? log.clock();
    const name = idOf(record.id) ?? `${state.session} ${at} ${record.type}`;
    const place = log.place(state.folder);
    if (agent) thread.header.parent = state.session;
    settle(thread, place, state.repo);
    read({ data, name, id: digestOf(name), at, thread, place, tools, state });
  });
  return state;
}

function readContext(data: Fields, state: State): void {
  const context = fieldsOf(data.context ?? data);
  const { setup } = state;
  state.session = idOf(data.sessionId) ?? state.session;
  state.folder ??= labelOf(context.gitRoot ?? context.cwd, 400);
  state.repo ??= /^[\w.-]+(?:\/[\w.-]+)+$/.exec(labelOf(context.repository) ?? "")?.[0];
  setup.branch = labelOf(context.branch, 255);
  setup.agentVersion = labelOf(data.copilotVersion) ?? setup.agentVersion;
  setup.model = labelOf(data.selectedModel, 200) ?? setup.model;
}

function readModelChange({ data, thread, state }: Event): void {
  if (!thread.header.parent) state.setup.model = labelOf(data.newModel, 200) ?? state.setup.model;
}

function readWorkerStart({ data, id, at, thread }: Event): void {
  const { header } = thread;
  // A header is kept only with an event, and the worker's first may come in a later pass.
  thread.add({ kind: "input", id, at, blocks: [] });
  const dispatch = idOf(data.toolCallId);
  header.dispatchedBy = dispatch ? digestOf(dispatch) : undefined;
  header.agentType = textOf(data.agentType ?? data.agentName);
}

/** The model gets the transformed text, which adds reminders to what was typed. */
function readPrompt({ data, id, at, thread }: Event): void {
  const content = contentOf(data.content);
  if (listOf(data.attachments).length > 0) content.opaque = true;
  const blocks = [promptBlock(id, content, thread.header.parent !== undefined)];
  const added = (textOf(data.transformedContent)?.length ?? 0) - content.text.length;
  if (added > 0) blocks.push(sizedBlock("injected", id, added));
  thread.addInput(id, at, blocks);
}

function readMessage(event: Event): void {
  const { data, id, tools, place } = event;
  const blocks = textBlocks("text", id, data.content);
  if (data.reasoningOpaque || data.reasoningText) {
    blocks.unshift(contentBlock("thinking", id, contentOf(data.reasoningText)));
  }
  for (const request of listOf(data.toolRequests).map(fieldsOf)) {
    blocks.push(tools.use(String(request.toolCallId), request.name, request.arguments, place));
  }
  billMessage(blocks, event);
}

function readResult({ data, id, at, thread, tools }: Event): void {
  const content = contentOf(fieldsOf(data.result).content ?? fieldsOf(data.error).message);
  thread.addInput(id, at, [tools.result(String(data.toolCallId), content, data.success === false)]);
}

function readInjected({ data, id, at, thread }: Event): void {
  thread.addInput(id, at, textBlocks("injected", id, data.content));
}

/** A cancelled compaction is billed, and leaves the window as it was. */
function readCompaction(event: Event): void {
  const { data, id, at, thread } = event;
  const billed = billCompaction(event) || undefined;
  if (data.success === false) return;
  const forced = (data.trigger !== undefined && data.trigger !== "manual") || undefined;
  thread.add({ kind: "compaction", id, at, forced, billed });
  thread.addInput(id + 1, at, textBlocks("summary", id, data.summaryContent));
}
