import { digestOf } from "@/lib/ledger/digest";
import type { Block } from "@/lib/ledger/evidence";
import { contentOf, sizedBlock } from "../cues/blocks";
import { type Fields, fieldsOf, idOf, listOf, sizeOf, textOf } from "../fields";
import type { Row } from "./row";
import { spokenBlock } from "./user";

/** Shown to the person, and never sent to the model. */
const UNSENT = /^(?:command_permissions|hook_(?:system_message|cancelled|non_blocking_error))$/;
/** Logged as a few flags, and sent as a long text that Claude Code holds. */
const TEMPLATED = /^(?:plan_mode|auto_mode|ultra_effort|workflow_keyword)/;
/** The standing words around a reminder's list: an empty one measures about 140 tokens. */
const REMINDER_CHARACTERS = 350;

export function readAttachment(row: Row): void {
  const block = attachmentBlock(fieldsOf(row.record.attachment), row);
  if (block.characters > 0 || block.opaque) addInput(block, row);
}

function attachmentBlock(attachment: Fields, row: Row): Block {
  const type = textOf(attachment.type) ?? "";
  if (type === "queued_command") return spokenBlock(contentOf(attachment.prompt), row.id, row);
  const block = sizedBlock("injected", row.id, 0);
  const rendered = listOf(row.record.rendered ?? attachment.rendered);
  if (rendered.length > 0) {
    for (const part of rendered) block.characters += contentOf(fieldsOf(part).content).text.length;
  } else if (type === "hook_success") {
    block.characters = textOf(attachment.content)?.length ?? 0;
  } else if (!UNSENT.test(type)) {
    const isImage = fieldsOf(attachment.content).type === "image";
    block.characters = isImage
      ? 0
      : sizeOf(attachment.content ?? attachment.addedLines ?? attachment);
    if (type.endsWith("_reminder")) block.characters += REMINDER_CHARACTERS;
    if (isImage || TEMPLATED.test(type)) block.opaque = true;
  }
  return block;
}

export function readSystem(row: Row): void {
  const { record, id, at, thread } = row;
  if (record.subtype === "compact_boundary") {
    const forced = fieldsOf(record.compactMetadata).trigger === "auto" || undefined;
    thread.add({ kind: "compaction", id, at, forced });
  } else if (record.subtype === "microcompact_boundary") {
    const cleared = listOf(fieldsOf(record.microcompactMetadata).compactedToolIds);
    const clearedResults = cleared.map((use) => digestOf(idOf(use) ?? ""));
    thread.add({ kind: "compaction", id, at, clearedResults });
  } else if (record.subtype === "local_command") {
    addInput(sizedBlock("injected", id, textOf(record.content)?.length ?? 0), row);
  }
}

function addInput(block: Block, { id, at, thread }: Row): void {
  thread.addInput(id, at, [block]);
}
