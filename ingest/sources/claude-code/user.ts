import type { Block, InputEvent } from "@/lib/ledger/evidence";
import { type Content, contentBlock, contentOf, promptBlock } from "../cues/blocks";
import { addPrompt } from "../cues/rewind";
import { type Fields, fieldsOf, idOf, listOf } from "../fields";
import type { Row } from "./row";
import { isFetchedReport, isNotifiedReport, workerOfReport, workerOfResult } from "./workers";

const INJECTED =
  /^\s*(?:<(?:system-reminder|local-command-|ide_|bash-std|task-notification|[\w-]+-hook>)|\[Request interrupted|Caveat: The messages below)/;

export function readUser(row: Row): void {
  const { record, id, at, nested, thread } = row;
  const { content } = fieldsOf(record.message);
  const parts = typeof content === "string" ? [content] : listOf(content);
  const blocks = parts.map((part, index) =>
    fieldsOf(part).type === "tool_result"
      ? resultBlock(fieldsOf(part), id + index, row)
      : spokenBlock(contentOf([part]), id + index, row),
  );
  if (blocks.length === 0) return;
  const input: InputEvent = { kind: "input", id, at, blocks, parent: undefined, nested };
  const canRewind =
    thread.header.parent === undefined && blocks.some(({ kind }) => kind === "prompt");
  addPrompt(thread, input, canRewind ? idOf(record.parentUuid) : undefined);
}

/** Text in the user's turn, which a person wrote only when nothing marks it otherwise. */
export function spokenBlock(content: Content, id: number, row: Row): Block {
  const { record, session, thread } = row;
  const isWorker = thread.header.parent !== undefined;
  if (record.isCompactSummary === true) return contentBlock("summary", id, content);
  if (isNotifiedReport(content.text)) {
    const report = contentBlock("report", id, content);
    report.worker = workerOfReport(content.text, session);
    return report;
  }
  if (content.text.startsWith("<teammate-message") && !isWorker && !record.agentName) {
    return contentBlock("report", id, content);
  }
  if (record.isMeta === true || INJECTED.test(content.text)) {
    return contentBlock("injected", id, content);
  }
  return promptBlock(id, content, isWorker);
}

function resultBlock(part: Fields, fallbackId: number, { record, session, tools }: Row): Block {
  const useId = idOf(part.tool_use_id) ?? String(fallbackId);
  const content = contentOf(part.content);
  const use = tools.awaiting(useId);
  const block = tools.result(useId, content, part.is_error === true);
  if (isFetchedReport(content.text)) {
    block.kind = "report";
    block.worker = workerOfReport(content.text, session);
  } else if (!use || use.action === "dispatch") {
    block.worker = workerOfResult(content.text, fieldsOf(record.toolUseResult), session);
  }
  return block;
}
