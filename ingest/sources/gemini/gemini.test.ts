import { expect, test } from "vitest";
import { blocksOf, documentFile, linesFile, readLogs } from "../testing";
import { answer, header, prompt, sampleChats } from "./testing";

const chat = (...records) => readLogs(linesFile("session-1.jsonl", [header("a"), ...records]));
const resetsOf = ({ threads }) => threads[0].steps.map(({ reset }) => reset);

test("a rewritten message is one call, and its result arrives once", () => {
  const read = readLogs(...sampleChats());
  expect(read.billed).toMatchObject({
    calls: 3,
    tokens: { input: 2441, cacheRead: 120, output: 45 },
  });
  expect(blocksOf(read).filter(({ kind }) => kind === "tool-result")).toHaveLength(1);
  expect(read.roles).toEqual([["solo", "reviewer"]]);
  expect(read.runs[0]).toMatchObject({ project: "shop", title: "Add a fee" });
  expect(JSON.stringify(read.batches)).not.toContain("worker's answer");
});

test("a worker that was moved out of its folder is found by its dispatch", () => {
  const [parent, child] = sampleChats();
  expect(readLogs(parent, { ...child, path: "child.jsonl" }).roles).toEqual([["solo", "reviewer"]]);
});

test("the older document holds the same calls as the lines that it is migrated to", () => {
  const messages = [prompt(1, "Go."), answer(2, 100)];
  const document = documentFile("tmp/shop/chats/session-1.json", { ...header("a"), messages });
  const projects = documentFile("projects.json", { projects: { "/srv/storefront": "shop" } });
  const read = readLogs(
    document,
    projects,
    linesFile("session-1.jsonl", [header("a"), ...messages]),
  );
  expect([read.billed.calls, read.runs[0].project]).toEqual([1, "storefront"]);
});

test("a rewound call stays billed, and leaves the window", () => {
  const read = chat(
    prompt(1, "Go."),
    answer(2, 100),
    prompt(3, "x".repeat(900)),
    answer(4, 420),
    { $rewindTo: "m3" },
    prompt(5, "No."),
    answer(6, 117),
  );
  expect([read.billed.calls, resetsOf(read).at(-1)]).toEqual([3, "rewind"]);
});

test("only a history with a new snapshot is a compaction", () => {
  const history = (...messages) => ({ $set: { messages } });
  const snapshot = (second) => prompt(second, "<state_snapshot>So far.</state_snapshot>");
  const read = chat(
    history(prompt(1, "Go.")),
    answer(2, 100),
    history(prompt(1, "Go."), answer(2, 100)),
    answer(3, 900),
    history(snapshot(4)),
    answer(5, 115),
    history(snapshot(6)),
    answer(7, 130),
  );
  expect(resetsOf(read)).toEqual([undefined, undefined, "compaction", undefined]);
});
