import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { readLogFile } from "../read-file";
import { derived, readLogs, readPaths, scratchFolder } from "../testing";
import {
  answer,
  exportsOf,
  prompt,
  sampleSessions,
  session,
  storeOf,
  writeDatabase,
} from "./testing";

function readDatabase(...versions) {
  const path = join(scratchFolder(), "opencode.db");
  for (const version of versions) writeDatabase(path, version, sampleSessions()).close();
  return readPaths([path]);
}

test.each([
  ["exports", () => readLogs(...exportsOf(sampleSessions()))],
  ["the JSON store", () => readLogs(...storeOf(sampleSessions()))],
  ["a 1.x database", () => readDatabase(1)],
  ["a 2.x database", () => readDatabase(2)],
  ["an upgraded database", () => readDatabase(1, 2)],
])("%s: a child, a compaction and a fork", (_, read) => {
  const { billed, roles, ledgers, outcomes, components } = read();
  expect(outcomes.filter(({ problem }) => problem)).toEqual([]);
  expect(billed).toMatchObject({ calls: 5, tokens: { input: 4640, output: 75 } });
  expect(roles).toEqual([["solo"], ["controller", "implementer"]]);
  expect(ledgers[1]).toMatchObject({ title: "Add a fee", project: "shop", compactions: 1 });
  expect(components.summary).toBeGreaterThan(0);
});

test("an export and the database hold the same calls", () => {
  const both = [...readDatabase(2).batches, ...readLogs(...exportsOf(sampleSessions())).batches];
  expect(derived(both).billed.calls).toBe(5);
});

test("the total tells whether output already holds the reasoning", () => {
  const outputWith = (total) => {
    const tokens = { total, input: 100, output: 10, reasoning: 5 };
    return readLogs(...exportsOf([session("ses_a", 0, [answer(1, 0, [], { tokens })])])).billed
      .tokens.output;
  };
  expect([outputWith(110), outputWith(115)]).toEqual([10, 15]);
});

test("a live database is followed through its write-ahead log, and only what is new is read", () => {
  const path = join(scratchFolder(), "opencode.db");
  const batches = [];
  let cursor = null;
  const pass = (messages) => {
    const database = writeDatabase(path, 1, [session("ses_a", 0, messages)]);
    const before = batches.length;
    cursor = readLogFile(path, cursor, (batch) => batches.push(batch)).cursor;
    database.close();
    return batches
      .slice(before)
      .flatMap(({ events }) => events)
      .filter(({ kind }) => kind === "call").length;
  };
  const first = [prompt(1, "Go."), answer(2, 100)];
  const running = answer(3, 0, [], {
    tokens: {},
    time: { created: answer(3, 0).info.time.created },
  });
  expect([pass([...first, running]), pass([...first, answer(3, 200)]), pass([])]).toEqual([
    1, 1, 0,
  ]);
  expect(derived(batches).billed.tokens.input).toBe(300);
});

/** Returns a function that writes sessions to one database, and reads on from the last pass. */
function followDatabase(version) {
  const path = join(scratchFolder(), "opencode.db");
  const batches = [];
  let cursor = null;
  return (...sessions) => {
    writeDatabase(path, version, sessions).close();
    cursor = readLogFile(path, cursor, (batch) => batches.push(batch)).cursor;
    return { followed: derived(batches), fresh: readPaths([path]) };
  };
}

test.each([1, 2])("%i.x: a slow call keeps its place when another session is ahead", (version) => {
  const pass = followDatabase(version);
  const ahead = session("ses_a", 0, [prompt(1, "Go."), answer(2, 100), answer(9, 200)]);
  const start = [prompt(4, "Go."), answer(5, 1000)];
  const running = answer(6, 0, [], { tokens: {}, time: prompt(6, "").info.time });
  pass(ahead, session("ses_b", 3, [...start, running]));
  const { followed, fresh } = pass(session("ses_b", 3, [...start, answer(6, 1100)]));
  expect(followed.ledgers).toEqual(fresh.ledgers);
});

test.each([1, 2])("%i.x: a prompt typed during a call stays after it", (version) => {
  const pass = followDatabase(version);
  const running = answer(2, 0, [], { tokens: {}, time: prompt(2, "").info.time });
  const [first, queued] = [prompt(1, "Go."), prompt(3, "And the rates. ".repeat(20))];
  pass(session("ses_a", 0, [first, running, queued]));
  const { followed, fresh } = pass(
    session("ses_a", 0, [first, answer(2, 1000), queued, answer(4, 1200)]),
  );
  expect(followed.ledgers).toEqual(fresh.ledgers);
});

test("a prompt after a call that never finished is counted", () => {
  const lost = answer(2, 0, [], { tokens: {}, time: prompt(2, "").info.time });
  const messages = [lost, prompt(3, "Go on. ".repeat(20)), answer(4, 1200)];
  expect(readLogs(...exportsOf([session("ses_a", 0, messages)])).components.user).toBeGreaterThan(
    0,
  );
});

test.each([1, 2])("%i.x: a title that changes after the last message is read", (version) => {
  const pass = followDatabase(version);
  const messages = [prompt(1, "Go."), answer(2, 100)];
  for (const title of ["New session - 2026", "Fees", "Rates", "Fees", "Tolls"]) {
    const { followed, fresh } = pass(session("ses_a", 0, messages, { title }));
    expect(followed.ledgers).toEqual(fresh.ledgers);
  }
});

test("an upgraded database keeps the title in its newer tables", () => {
  const path = join(scratchFolder(), "opencode.db");
  for (const version of [1, 2]) {
    const titled = session("ses_a", 0, [answer(2, 100)], { title: `In ${version}.x` });
    writeDatabase(path, version, [titled]).close();
  }
  const titles = [];
  const read = (cursor) => readLogFile(path, cursor, ({ thread }) => titles.push(thread.title));
  read(read(null).cursor);
  expect(titles.filter(Boolean)).toEqual(["In 2.x"]);
});

test("the database is left as it was, and its credentials are not read", () => {
  const folder = scratchFolder();
  const path = join(folder, "open#code?.db");
  const database = writeDatabase(join(folder, "source.db"), 1, sampleSessions());
  database.exec(
    `create table credential (value); insert into credential values ('hunter2'); vacuum into '${path}'`,
  );
  const [bytes, names] = [readFileSync(path), readdirSync(folder)];
  const { batches, outcomes, billed } = readPaths([path]);
  expect(billed.calls).toBe(5);
  expect(JSON.stringify([batches, outcomes])).not.toContain("hunter2");
  expect([readFileSync(path).equals(bytes), readdirSync(folder)]).toEqual([true, names]);
  database.close();
});

test("another program's database is refused by name", () => {
  const path = join(scratchFolder(), "other.db");
  const database = new DatabaseSync(path);
  database.exec("create table note (text)");
  database.close();
  expect(readPaths([path]).outcomes[0].problem).toBe("a database, but not one that OpenCode wrote");
});
