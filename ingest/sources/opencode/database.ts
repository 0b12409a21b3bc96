import { digestOf } from "@/lib/ledger/digest";
import { type Fields, fieldsOf, timeOf } from "../fields";
import type { Log } from "../source";
import { Unreadable } from "../unreadable";
import { Session } from "./session";
import { Tables } from "./tables";

/** For each session: when a message last changed, up to when all were finished, and its title. */
export type State = Record<string, [changedAt: number, finishedUpTo: number, titleDigest?: number]>;

/** The only tables that are ever read. The database also holds the user's credentials. */
const LAYOUTS = [
  { sessions: "session_v2", messages: "session_message", order: "seq", parts: undefined },
  { sessions: "session", messages: "message", order: "time_created, id", parts: "part" },
] as const;
type Layout = (typeof LAYOUTS)[number];

const SESSION_COLUMNS = [
  "id",
  "parent_id",
  "fork_session_id",
  "directory",
  "title",
  "version",
  "agent",
  "time_created",
];

export function readDatabase(log: Log<State>): State {
  const tables = new Tables(log.path);
  try {
    const layouts = LAYOUTS.filter(({ sessions, messages, parts = messages }) =>
      [sessions, messages, parts].every((table) => tables.has(table)),
    );
    if (layouts.length === 0) throw new Unreadable("a database, but not one that OpenCode wrote");
    const state = new Map(Object.entries(log.state ?? {}));
    const titles = new Map<string, number>();
    for (const layout of layouts) readLayout(tables, layout, log, state, titles);
    log.keepPlace();
    return Object.fromEntries(state);
  } finally {
    tables.close();
  }
}

function readLayout(
  tables: Tables,
  layout: Layout,
  log: Log<State>,
  state: Map<string, State[string]>,
  titles: Map<string, number>,
): void {
  const lastChange = `select max(time_updated) from ${layout.messages} where session_id = s.id`;
  const sessions = tables.query(
    [tables.objectOf(layout.sessions, SESSION_COLUMNS), `json_object('changed', (${lastChange}))`],
    `${layout.sessions} s order by time_created`,
  );
  const messages = tables.query(
    ["data", tables.objectOf(layout.messages, ["id", "type", "time_created"])],
    `${layout.messages} where session_id = ? and time_created >= ? order by ${layout.order}`,
  );
  const parts =
    layout.parts && tables.query(["data"], `${layout.parts} where message_id = ? order by id`);

  log.each("session", sessions(), (parseSession) => {
    const row = parseSession();
    const id = String(row.id);
    // An upgraded database keeps a copy in its old tables, which is no newer and has the old title.
    const title = titles.getOrInsert(id, digestOf(String(row.title)));
    const [changedAt = 0, from = 0, titleBefore = title] = state.get(id) ?? [];
    if (!(Number(row.changed) > changedAt)) {
      if (title !== titleBefore) new Session(infoOf(row), log).entitle();
      if (state.has(id)) state.set(id, [changedAt, from, title]);
      return;
    }
    const session = new Session(infoOf(row), log);
    let finishedUpTo = from;
    log.each("a session's message", messages(id, from), (parseMessage) => {
      const message = parseMessage();
      session.read(message, parts && Array.from(parts(String(message.id)), (parse) => parse()));
      if (timeOf(fieldsOf(message.time).completed))
        finishedUpTo = (timeOf(message.time_created) ?? 0) + 1;
    });
    session.entitle();
    state.set(id, [Number(row.changed), finishedUpTo, title]);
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
