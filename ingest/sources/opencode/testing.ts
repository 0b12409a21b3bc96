import { DatabaseSync, type SQLInputValue } from "node:sqlite";
import type { LogFile } from "@/demo/agent/agent";
import { documentFile } from "../testing";

const START = Date.UTC(2026, 5, 10, 9);

interface Message {
  info: { id: string; role: string; time: { created: number; completed?: number } };
  parts: object[];
}

export interface Sample {
  info: {
    id: string;
    parentID?: string;
    title: string;
    directory: string;
    time: { created: number };
  };
  messages: Message[];
}

export function session(
  id: string,
  second: number,
  messages: Message[],
  more: object = {},
): Sample {
  const time = { created: START + second * 1000 };
  return { info: { id, title: "Add a fee", directory: "/srv/shop", time, ...more }, messages };
}

export function prompt(second: number, text: string): Message {
  const time = { created: START + second * 1000 };
  return { info: { id: `msg_${second}`, role: "user", time }, parts: [{ type: "text", text }] };
}

export function answer(
  second: number,
  input: number,
  parts: object[] = [],
  more: object = {},
): Message {
  const time = { created: START + second * 1000, completed: START + second * 1000 + 500 };
  const tokens = { input, output: 10, reasoning: 5, cache: { read: 0, write: 0 } };
  const info = { id: `msg_${second}`, role: "assistant", time, modelID: "gpt-5", tokens, ...more };
  return { info, parts };
}

/** A controller that compacts, its worker, and a fork of it. They hold five calls. */
export function sampleSessions(): Sample[] {
  const input = { description: "Implement the fee", prompt: "Go.", subagent_type: "general" };
  const state = {
    status: "completed",
    input,
    output: "Done.",
    metadata: { sessionId: "ses_child" },
  };
  const history = [
    prompt(1, "Add a fee."),
    answer(2, 1000, [{ type: "tool", tool: "task", callID: "call_1", state }]),
    answer(6, 1100, [{ type: "text", text: "So far." }], { summary: true }),
    answer(7, 1010, [{ type: "reasoning", text: "Hm." }]),
  ];
  const copies = history.map(({ info, parts }) => ({
    info: { ...info, id: `${info.id}_copy` },
    parts,
  }));
  return [
    session("ses_main", 0, history),
    session("ses_child", 3, [prompt(4, "Go."), answer(5, 500)], { parentID: "ses_main" }),
    session("ses_fork", 8, [...copies, answer(9, 1030)]),
  ];
}

export function exportsOf(sessions: Sample[]): LogFile[] {
  return sessions.map((sample) => documentFile(`${sample.info.id}.json`, sample));
}

export function storeOf(sessions: Sample[]): LogFile[] {
  return sessions.flatMap(({ info: { id }, info, messages }) => [
    documentFile(`storage/session/project/${id}.json`, info),
    ...messages.flatMap(({ info: message, parts }) => [
      documentFile(`storage/message/${id}/${message.id}.json`, { sessionID: id, ...message }),
      ...parts.map((part, index) =>
        documentFile(`storage/part/${message.id}/prt_${index}.json`, part),
      ),
    ]),
  ]);
}

/** Adds or replaces the sessions in the tables of one major version, and leaves the database open. */
export function writeDatabase(path: string, version: 1 | 2, sessions: Sample[]) {
  const database = new DatabaseSync(path);
  const [sessionTable, messageTable] =
    version === 1 ? ["session", "message"] : ["session_v2", "session_message"];
  database.exec(`pragma journal_mode = wal;
    create table if not exists ${sessionTable} (id primary key, parent_id, directory, title, time_created);
    create table if not exists ${messageTable}
      (id primary key, session_id, type, seq, time_created, time_updated, data);
    create table if not exists part (id primary key, message_id, data);`);
  const insert = (table: string, values: SQLInputValue[]) =>
    database.prepare(`replace into ${table} values (${values.map(() => "?")})`).run(...values);
  for (const { info, messages } of sessions) {
    insert(sessionTable, [
      info.id,
      info.parentID ?? null,
      info.directory,
      info.title,
      info.time.created,
    ]);
    for (const [seq, { info: message, parts }] of messages.entries()) {
      const { id, role, time } = message;
      const type = "summary" in message ? "compaction" : role;
      const data = version === 1 ? message : { ...message, role: undefined, content: parts };
      insert(messageTable, [
        id,
        info.id,
        type,
        seq,
        time.created,
        time.completed ?? time.created,
        JSON.stringify(data),
      ]);
      for (const [index, part] of version === 1 ? parts.entries() : []) {
        insert("part", [`${id} ${index}`, id, JSON.stringify(part)]);
      }
    }
  }
  return database;
}
