import { expect, test } from "vitest";
import { block, call, compaction, input, thread } from "@/lib/derive/testing";
import { decodeBatch, encodeBatch } from "./codec";

const cues = {
  opaque: true,
  tool: "Tool",
  action: "read",
  path: "a.ts",
  range: "1:9",
  digest: 0,
  failed: false,
  commits: true,
  opensChange: false,
  commitIds: ["abc1234"],
  change: { repo: "example/app", number: 3 },
  dispatch: { agentType: "coder" },
  worker: { launched: true },
  opening: "reviewer",
};
const facts = {
  request: "request",
  unfinished: true,
  context: 6,
  reasoningTokens: 7,
  webSearches: 8,
  aside: "total",
  requests: 0,
  nested: false,
  copied: true,
};
const alone = (fields) => [
  {},
  fields,
  ...Object.entries(fields).map((one) => Object.fromEntries([one])),
];

test("every field comes back, alone or with the others, and is stored alike the second time", () => {
  const tokens = { input: 1, cacheRead: 2, cacheWrite5m: 3, cacheWrite1h: 4, output: 5 };
  const blocks = alone(cues).map((more) => block("tool-use", 1, more));
  const batch = thread("main", [
    ...alone(facts).map((more) => call(tokens, blocks, more)),
    ...alone({ parent: 1, nested: true }).map((more) => ({ ...input(...blocks), ...more })),
    ...alone({ forced: true, billed: false, clearedResults: [1] }).map((more) => compaction(more)),
  ]);
  const text = encodeBatch(batch);
  expect(decodeBatch(text)).toEqual(batch);
  expect(encodeBatch(JSON.parse(JSON.stringify(decodeBatch(text))))).toBe(text);
});
