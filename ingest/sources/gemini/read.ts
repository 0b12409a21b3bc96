import { basename } from "node:path";
import type { OpenUse } from "../cues/tools";
import { type Fields, fieldsOf, idOf, isFields, listOf, textOf } from "../fields";
import { labelOf } from "../label";
import type { Log } from "../source";
import { Chat } from "./chat";
import { folderOfChat, parentOfChat } from "./folder";

export interface State {
  id: string;
  parent?: string;
  folder?: string;
  openUses: OpenUse[];
  /** Recent tool calls whose result has been read. A message is written again at every change. */
  answered: string[];
  /** The message that the user went back to. */
  rewoundTo?: string;
  hasCalls?: boolean;
}

/** Older versions write one document, with the messages inside the header. */
const DOCUMENT = /^\s*\{[^{]*"messages"\s*:\s*\[/;

export function readGemini(log: Log<State | undefined>): State | undefined {
  if (DOCUMENT.test(log.head)) {
    const document = log.document();
    const chat = new Chat(log, stateOf(document, log.path));
    log.each("message", listOf(document.messages), (message) => chat.read(fieldsOf(message)));
    chat.entitle(document.summary);
    return chat.state;
  }
  let chat = log.state && new Chat(log, log.state);
  log.records((record) => {
    chat ??= new Chat(log, stateOf(record, log.path));
    if (isFields(record.$set)) {
      chat.replace(listOf(record.$set.messages).map(fieldsOf));
      chat.entitle(record.$set.summary);
    } else if (record.$rewindTo) chat.state.rewoundTo = idOf(record.$rewindTo);
    else if (record.type) chat.read(record);
  });
  return chat?.state;
}

function stateOf(header: Fields, path: string): State {
  const isWorker = header.kind === "subagent";
  return {
    id: idOf(header.sessionId) ?? basename(path),
    parent: isWorker ? parentOfChat(path) : undefined,
    folder: labelOf(folderOfChat(path, isWorker) ?? textOf(listOf(header.directories)[0]), 400),
    openUses: [],
    answered: [],
  };
}
