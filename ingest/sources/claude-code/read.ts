import { digestOf } from "@/lib/ledger/digest";
import { Tools } from "../cues/tools";
import { type Fields, fieldsOf, idOf, sizeOf, timeOf } from "../fields";
import type { Log, ThreadWriter } from "../source";
import { readAssistant } from "./assistant";
import { readAttachment, readSystem } from "./injected";
import type { Row } from "./row";
import { slim } from "./slim";
import { initialState, type State } from "./state";
import { Threads } from "./threads";
import { holdSummary, isTitle, matchSummary, readTitle } from "./titles";
import { TOOLS } from "./tools";
import { readUser } from "./user";

const READERS = new Map<unknown, (row: Row) => void>([
  ["assistant", readAssistant],
  ["user", readUser],
  ["attachment", readAttachment],
  ["system", readSystem],
]);

export function readClaudeCode(log: Log<State>): State {
  const state = log.state ?? initialState();
  const threads = new Threads(log, state);
  const tools = new Tools(TOOLS, state.openUses);

  function rowOf(record: Fields, outer: Fields, thread: ThreadWriter): Row {
    const at = timeOf(record.timestamp ?? outer.timestamp) ?? log.clock();
    return {
      record,
      outer,
      id: digestOf(idOf(record.uuid) ?? `${at} ${sizeOf(record)}`),
      at,
      session: threads.sessionOf(outer),
      nested: record === outer ? undefined : true,
      thread,
      tools,
      place: log.place(state.folder),
      state,
    };
  }

  function readProgress(record: Fields): void {
    const data = fieldsOf(record.data);
    const inner = fieldsOf(data.message);
    const read = READERS.get(inner.type);
    const agent = idOf(data.agentId ?? record.parentToolUseID);
    if (read && agent) read(rowOf(inner, record, threads.nested(record, agent)));
  }

  log.records((record) => {
    const read = READERS.get(record.type ?? (record.message && "assistant"));
    if (read) {
      const thread = threads.of(record);
      read(rowOf(record, record, thread));
      state.lastRecord = idOf(record.uuid);
    } else if (record.type === "progress") readProgress(record);
    else if (record.type === "summary") holdSummary(record, state);
    else if (record.type === "fork-context-ref") state.isFork = true;
    else if (isTitle(record)) readTitle(record, threads.main(threads.sessionOf(record)), state);
    if (state.summaries.length > 0 && state.session)
      matchSummary(threads.main(state.session), state);
  }, slim);
  return state;
}
