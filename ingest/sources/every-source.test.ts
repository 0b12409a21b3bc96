import { appendFileSync, closeSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { Dice } from "@/demo/agent/dice";
import { writeLogs } from "@/demo/agent/logs";
import { generateTangledLogs } from "@/demo/claude-code/generate";
import { CodexSession } from "@/demo/codex/session";
import { addTokens, contextOf, noTokens } from "@/lib/ledger/tokens";
import { SOURCES } from "@/lib/ledger/vocabulary";
import { searchAgentFolders } from "../files/find";
import { SAMPLE as TRAJECTORY } from "./atif/testing";
import { eventsFile, sampleEvents } from "./copilot/testing";
import { SAMPLE as USAGE_CSV } from "./cursor/testing";
import { sampleChats } from "./gemini/testing";
import { exportsOf, sampleSessions, storeOf, writeDatabase } from "./opencode/testing";
import { sampleEntries, sessionFile } from "./pi/testing";
import { documentFile, readGrowing, readLogs, readPaths, scratchFolder } from "./testing";

/** Raise it for a longer search. */
const MUTANTS = Number(process.env.OUTLAY_FUZZ_RUNS ?? 60);

function codexLogs(countersOnly) {
  const session = new CodexSession({ countersOnly });
  const { main } = session;
  main.prompt("Add a fee. ");
  main.call({
    thinking: 20,
    text: 10,
    uses: [
      { does: "read", target: "a.ts" },
      { does: "edit", target: "a.ts" },
    ],
  });
  main.dispatch(
    { description: "Review the fee", tokens: 20, reportTokens: 10, fork: true },
    () => {},
  );
  main.compact();
  main.call({ text: 10 });
  return session.files();
}

const SAMPLES = [
  ["claude-code", generateTangledLogs(3).files.slice(0, 5)],
  ["codex", codexLogs(false)],
  ["codex", codexLogs(true)],
  ["opencode", exportsOf(sampleSessions())],
  ["gemini", sampleChats()],
  ["copilot", [eventsFile(...sampleEvents(true))]],
  ["copilot", [eventsFile(...sampleEvents(false))]],
  ["pi", [sessionFile("a", sampleEntries())]],
  ["atif", [documentFile("trajectory.json", TRAJECTORY)]],
  ["cursor", [{ path: "usage.csv", text: USAGE_CSV }]],
];

const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  0.5,
  9e9,
  1e308,
  "",
  "7",
  "__proto__",
  "a".repeat(30_000),
  "\u0000\ud800",
  "2099-12-31T23:59:59Z",
  [],
  [null],
  [[]],
  {},
  { toString: 1 },
];

function slotsOf(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

/** Gives a few fields an odd value, or another field's. */
function withOddFields(json, dice) {
  const root = JSON.parse(json);
  const slots = slotsOf(root);
  for (let count = dice.between(1, 3); count > 0 && slots.length > 0; count--) {
    const [[holder, key], [donor, donorKey]] = [dice.pick(slots), dice.pick(slots)];
    holder[key] = structuredClone(
      dice.chance(0.3) ? donor[donorKey] : dice.pick([...ODD_VALUES, undefined]),
    );
  }
  return JSON.stringify(root);
}

function mutant({ path, text }, dice) {
  if (path.endsWith(".json") && dice.chance(0.8)) return { path, text: withOddFields(text, dice) };
  const lines = text.split("\n");
  const mutated = lines.flatMap((line) => {
    if (!dice.chance(0.25)) return [line];
    const cut = dice.between(0, line.length);
    if (/^\{.*\}$/.test(line) && dice.chance(0.6)) return [withOddFields(line, dice)];
    return dice.pick([
      [],
      [line, line],
      [dice.pick(lines), line],
      [line.slice(0, cut)],
      [line.slice(0, cut) + dice.pick([...'"{},-9\0é']) + line.slice(cut)],
    ]);
  });
  return { path, text: mutated.join("\n") };
}

function figuresOf(value) {
  return slotsOf(value)
    .map(([holder, key]) => holder[key])
    .filter((item) => typeof item === "number");
}

function expectSound({ ledgers, calls, billed, threads, batches }) {
  expect(
    figuresOf([ledgers, batches]).filter((figure) => !(figure >= 0 && Number.isFinite(figure))),
  ).toEqual([]);
  const paid = calls.filter((call) => call.billed);
  const tokens = noTokens();
  for (const call of paid) addTokens(tokens, call.tokens);
  expect(billed.tokens).toEqual(tokens);
  const nanoUsd = ledgers
    .flatMap(({ slices }) => slices)
    .flatMap(({ components }) => components)
    .reduce((sum, part) => sum + part.nanoUsd, 0);
  const usd = paid.reduce((sum, call) => sum + call.usd, 0);
  expect(Math.abs(nanoUsd / 1e9 - usd)).toBeLessThan(1e-6 + usd * 1e-12);
  for (const { steps } of threads) {
    const window = new Map();
    for (const { call, resized, entered } of steps) {
      for (const { item, tokens: size } of resized) window.set(item, size);
      for (const item of entered) window.set(item, item.tokens);
      const context = call.context ?? contextOf(call.tokens);
      if (context > 0)
        expect([...window.values()].reduce((sum, size) => sum + size, 0)).toBe(context);
    }
  }
}

test("there is a sample of every source", () => {
  expect(new Set(SAMPLES.map(([source]) => source))).toEqual(new Set(SOURCES));
});

describe.each(SAMPLES)("%s", (source, files) => {
  test("is known by its content, also as Windows saves it", () => {
    const [{ text }] = files;
    const saved = readLogs({ path: "upload", text: `\ufeff${text.replaceAll("\n", "\r\n")}` });
    expect(saved.outcomes).toMatchObject([{ source, problem: null }]);
    expect(saved.billed).toEqual(readLogs(files[0]).billed);
  });

  test("keeps no content", () => {
    const { batches, outcomes } = readLogs(...files);
    expect(JSON.stringify([batches, outcomes])).not.toMatch(
      /Add a fee\.|Look\.|Fine\.|So far|Yes\.|feeFor|payout/,
    );
  });

  test.skipIf(source === "cursor")("gives the same ledger when read as it grows", () => {
    const besideFirst = files.toSorted(
      (one, other) => Number(one.path.endsWith(".jsonl")) - Number(other.path.endsWith(".jsonl")),
    );
    const step = Math.ceil(files[0].text.length / 23);
    expect(readGrowing(besideFirst, step).ledgers).toEqual(readLogs(...files).ledgers);
  });

  test("stays sound under seeded mutations", () => {
    for (let seed = 1; seed <= MUTANTS; seed++) {
      const dice = new Dice(seed);
      expectSound(readLogs(...files.map((file) => mutant(file, dice))));
    }
  });
});

test("an OpenCode database stays sound with damaged bytes", () => {
  for (let seed = 1; seed <= MUTANTS / 3; seed++) {
    const dice = new Dice(seed);
    const path = join(scratchFolder(), "opencode.db");
    const database = writeDatabase(":memory:", dice.pick([1, 2]), sampleSessions());
    database.exec(`vacuum into '${path}'`);
    database.close();
    const file = openSync(path, "r+");
    for (let count = 0; count < 12; count++)
      writeSync(file, Buffer.from([dice.between(0, 255)]), 0, 1, dice.between(100, 28_000));
    closeSync(file);
    expectSound(readPaths([path]));
  }
});

test("a line past 128 MiB is named, and the lines around it go in", () => {
  const [header, ...entries] = sessionFile("a", sampleEntries()).text.split(/(?<=\n)/);
  const [path] = writeLogs(scratchFolder(), [{ path: "a.jsonl", text: header }]);
  appendFileSync(path, Buffer.alloc(128 * 2 ** 20 + 1, "x"));
  appendFileSync(path, `\n${entries.join("")}`);
  const { outcomes, billed } = readPaths([path]);
  expect(outcomes).toMatchObject([
    { skippedLines: 1, problem: "line 2: longer than the limit of 128 MiB" },
  ]);
  expect(billed.calls).toBe(5);
});

test("a log is still recognised after megabytes of rubbish on its first line", () => {
  const [log] = generateTangledLogs(3).files;
  const spoilt = readLogs({ ...log, text: `${"x".repeat(3e6)}\n${log.text}` });
  expect(spoilt.outcomes).toMatchObject([{ source: "claude-code", skippedLines: 1 }]);
  expect(spoilt.billed.calls).toBeGreaterThan(0);
  expect(spoilt.billed).toEqual(readLogs(log).billed);
});

test("a log of which no line can be read does not count as read", () => {
  const { outcomes } = readLogs({ path: "a.jsonl", text: '{"parentUuid":null,"cut\n' });
  expect(outcomes).toMatchObject([{ source: null, problem: "line 1: not valid JSON" }]);
});

describe("the agents' own folders", () => {
  const VARIABLES = [
    "CLAUDE_CONFIG_DIR",
    "XDG_CONFIG_HOME",
    "CODEX_HOME",
    "XDG_DATA_HOME",
    "GEMINI_CLI_HOME",
    "COPILOT_HOME",
    "PI_CODING_AGENT_DIR",
    "PI_CODING_AGENT_SESSION_DIR",
  ];

  function found(paths, moved = {}) {
    const home = scratchFolder();
    writeLogs(
      home,
      paths.map((path) => ({ path, text: "" })),
    );
    for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, home);
    for (const name of VARIABLES) vi.stubEnv(name, moved[name] && join(home, moved[name]));
    const { files } = searchAgentFolders();
    vi.unstubAllEnvs();
    return paths.filter((path) =>
      files.some((file) => file.path.replaceAll("\\", "/").endsWith(`/${path}`)),
    );
  }

  test("hold logs, among much else", () => {
    const logs = [
      ".claude/projects/p/s.jsonl",
      ".codex/sessions/2026/06/10/rollout-1.jsonl",
      ".codex/archived_sessions/rollout-2.jsonl.zst",
      ".local/share/opencode/opencode.db",
      `.local/share/opencode/${storeOf(sampleSessions())[1].path}`,
      ".gemini/tmp/p/chats/session-1.json",
      ".gemini/tmp/p/chats/parent/child.jsonl",
      ".copilot/session-state/s/events.jsonl",
      ".pi/agent/sessions/p/s.jsonl",
    ];
    const others = [
      ".local/share/opencode/auth.json",
      ".local/share/opencode/snapshot/msg.json",
      ".gemini/tmp/p/tool-outputs/a.jsonl",
      ".copilot/session-state/s/files/a.jsonl",
    ];
    expect(found([...logs, ...others])).toEqual(logs);
  });

  test.each([
    ["CLAUDE_CONFIG_DIR", "projects/p/s.jsonl"],
    ["CODEX_HOME", "sessions/r.jsonl"],
    ["XDG_DATA_HOME", "opencode/opencode-beta.db"],
    ["GEMINI_CLI_HOME", ".gemini/tmp/p/chats/session-1.jsonl"],
    ["COPILOT_HOME", "session-state/s/events.jsonl"],
    ["PI_CODING_AGENT_DIR", "sessions/p/s.jsonl"],
    ["PI_CODING_AGENT_SESSION_DIR", "s.jsonl"],
  ])("move with %s", (name, path) => {
    expect(found([`moved/${path}`], { [name]: "moved" })).toHaveLength(1);
  });
});
