import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import Libsql from "libsql";
import { type Fields, fieldsOf, timeOf } from "../fields";
import type { Log } from "../source";
import { Unreadable } from "../unreadable";
import { Session } from "./session";

/** For each session: when a message last changed, and the time up to which all were finished. */
export type State = Record<string, [changedAt: number, finishedUpTo: number]>;

interface MessageRow {
  id: string;
  type?: string;
  time_created: number;
  data: string;
}

/** The only tables that are ever read. The database also holds the user's credentials. */
const LAYOUTS = [
  { sessions: "session_v2", messages: "session_message", order: "seq", parts: undefined },
  { sessions: "session", messages: "message", order: "time_created, id", parts: "part" },
] as const;
type Layout = (typeof LAYOUTS)[number];

const WRITER_WAIT_MS = 5000;

export function readDatabase(log: Log<State>): State {
  // With no write-ahead log nobody has it open, and SQLite would leave a new one behind.
  const mode = existsSync(`${log.path}-wal`) ? "mode=ro" : "immutable=1";
  const database = new Libsql(`${pathToFileURL(log.path)}?${mode}`, { timeout: WRITER_WAIT_MS });
  try {
    const tables = database
      .prepare("select name from sqlite_master where type = 'table'")
      .pluck()
      .all();
    const layouts = LAYOUTS.filter(({ sessions, messages, parts = messages }) =>
      [sessions, messages, parts].every((table) => tables.includes(table)),
    );
    if (layouts.length === 0) throw new Unreadable("a database, but not one that OpenCode wrote");
    const state = new Map(Object.entries(log.state ?? {}));
    const seen = new Set<unknown>();
    for (const layout of layouts) readLayout(database, layout, log, state, seen);
    return Object.fromEntries(state);
  } finally {
    database.close();
  }
}

function readLayout(
  database: Libsql.Database,
  layout: Layout,
  log: Log<State>,
  state: Map<string, State[string]>,
  seen: Set<unknown>,
): void {
  const sessions = database.prepare(
    `select *, (select max(time_updated) from ${layout.messages} where session_id = s.id) as changed
     from ${layout.sessions} s order by time_created`,
  );
  const messages = database.prepare(
    `select * from ${layout.messages} where session_id = ? and time_created >= ?
     order by ${layout.order}`,
  );
  const parts =
    layout.parts &&
    database.prepare(`select data from ${layout.parts} where message_id = ? order by id`).pluck();

  log.each("session", sessions.all().map(fieldsOf), (row) => {
    const id = String(row.id);
    const [changedAt, from = 0] = state.get(id) ?? [];
    // An upgraded database keeps its sessions in the old tables too.
    if (row.changed === null || seen.has(id)) return;
    seen.add(id);
    if (row.changed === changedAt) return;
    const session = new Session(infoOf(row), log);
    let finishedUpTo = from;
    const rows = messages.iterate(id, from) as Iterable<MessageRow>;
    log.each(`session ${seen.size}, message`, rows, ({ data, ...columns }) => {
      const message: Fields = { ...JSON.parse(data), id: columns.id, type: columns.type };
      session.read(
        message,
        parts?.all(columns.id).map((part) => JSON.parse(String(part))),
      );
      if (timeOf(fieldsOf(message.time).completed)) finishedUpTo = columns.time_created + 1;
    });
    state.set(id, [Number(row.changed), finishedUpTo]);
  });
}

function infoOf(row: Fields): Fields {
  return {
    ...row,
    parentID: row.parent_id,
    fork: { sessionID: row.fork_session_id },
    time: { created: row.time_created },
  };
}
