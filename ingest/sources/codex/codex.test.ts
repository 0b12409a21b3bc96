import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { implement, read } from "@/demo/agent/habits";
import { controllerRun, SAMPLE_TASK } from "@/demo/agent/runs";
import { generateCodexLogs } from "@/demo/codex/generate";
import { CodexSession } from "@/demo/codex/session";
import { blocksOf, linesFile, readGrowing, readLogs, readPaths, scratchFolder } from "../testing";

const line = (type, payload, more = {}) => ({
  timestamp: "2026-06-10T10:00:00Z",
  ...more,
  type,
  payload,
});
const event = (type, payload = {}) => line("event_msg", { type, ...payload });
const item = (type, payload) => line("response_item", { type, ...payload });
const usage = (input, output = 10) => ({ input_tokens: input, output_tokens: output });
const counter = (total, last, output = 10) =>
  event("token_count", {
    info: { total_token_usage: usage(total), last_token_usage: usage(last, output) },
  });
const rollout = (id, records, meta = {}) =>
  linesFile(`${id}.jsonl`, [
    line("session_meta", { id, cwd: "/srv/shop", ...meta }),
    line("turn_context", { model: "gpt-5" }),
    ...records,
  ]);
const exchange = (name, given, output, type = "function_call") => [
  item(type, { name, call_id: name, [type === "function_call" ? "arguments" : "input"]: given }),
  item(`${type}_output`, { call_id: name, output }),
  counter(1000, 1000),
];

describe.each([true, false])("with counters only: %s", (countersOnly) => {
  test("every call is billed once, however the file grew", () => {
    const { files, billed } = generateCodexLogs({ runs: 4, countersOnly });
    const whole = readLogs(...files);
    expect(whole.billed).toEqual(billed);
    expect(readGrowing(files, 70_001).ledgers).toEqual(whole.ledgers);
    expect(whole.components.unexplained ?? 0).toBeLessThan(whole.components.baseline / 100);
  });

  test("encrypted briefs leave roles to task names", () => {
    const session = new CodexSession({ countersOnly, repo: "example/shop" });
    controllerRun(session.main, SAMPLE_TASK, { rounds: [2] });
    const { roles, runs, components } = readLogs(...session.files());
    expect(roles).toEqual([
      ["controller", "explorer", "implementer", "reviewer", "remediator", "reviewer"],
    ]);
    expect(runs[0].repo).toBe("example/shop");
    expect(components.brief * components["worker-report"]).toBeGreaterThan(0);
  });

  test("a fork's replay is inherited and not billed, with or without its parent", () => {
    const session = new CodexSession({ countersOnly });
    session.main.prompt("Add the fee. ");
    implement(session.main, SAMPLE_TASK.paths);
    session.main.dispatch({ description: "Review it", fork: true }, () => {});
    const [parent, child] = session.files();
    expect(readLogs(child, parent).billed).toEqual(session.billed);
    const alone = readLogs(child);
    expect(alone.billed.calls).toBe(1);
    expect(alone.components.inherited).toBeGreaterThan(1000);
  });

  test("a compaction on the server is billed only where it has a record", () => {
    const session = new CodexSession({ countersOnly });
    session.main.prompt("Go. ");
    session.main.call({ uses: [read("a.ts", 9000)] });
    session.main.compact();
    session.main.call({ text: 10 });
    const { billed, ledgers } = readLogs(...session.files());
    expect(billed.calls).toBe(countersOnly ? 2 : 3);
    expect(ledgers[0].compactions).toBe(1);
    expect(ledgers[0].slices.some((slice) => slice.unloggedNanoUsd > 0)).toBe(countersOnly);
  });
});

describe("counters", () => {
  test("a repeated total, an empty event and the event after a compaction are no calls", () => {
    const records = [
      event("token_count", { info: null }),
      counter(100, 100),
      counter(100, 100),
      counter(101, 0, 0),
    ];
    expect(readLogs(rollout("a", records)).billed.calls).toBe(1);
  });

  test("a total that starts again may repeat itself", () => {
    const records = [counter(100, 100), counter(300, 200), counter(100, 100)];
    expect(readLogs(rollout("a", records)).billed.tokens.input).toBe(400);
  });

  test("unrelated threads with equal counters both count", () => {
    expect(
      readLogs(rollout("a", [counter(100, 100)]), rollout("b", [counter(100, 100)])).billed.calls,
    ).toBe(2);
  });

  test("a replay that nothing marks counts once among siblings", () => {
    const fork = (id, own) =>
      rollout(id, [counter(100, 100), counter(100 + own, own)], { forked_from_id: "gone" });
    expect(readLogs(fork("a", 120), fork("b", 130)).billed.tokens.input).toBe(350);
  });

  test("an ordinal marks the end of a replay", () => {
    const records = [
      { ...counter(100, 100), ordinal: 3 },
      { ...counter(300, 200), ordinal: 4 },
    ];
    const meta = { forked_from_id: "gone", subagent_history_start_ordinal: 4 };
    expect(readLogs(rollout("a", records, meta)).billed.tokens.input).toBe(200);
  });

  test("a fork that points into its parent does not bill the total that it carries on", () => {
    const records = [
      counter(900, 400),
      item("message", { role: "assistant", content: [] }),
      counter(1400, 500),
    ];
    const meta = { forked_from_id: "gone", history_base: { thread_id: "gone" } };
    expect(readLogs(rollout("a", records, meta)).billed.tokens.input).toBe(500);
  });

  test("turns imported from Claude Code are billed there", () => {
    const turn = (turn_id) => event("task_started", { turn_id });
    const records = [
      turn("external-import-turn-1"),
      counter(100, 100),
      turn("2"),
      counter(300, 200),
    ];
    expect(readLogs(rollout("a", records)).billed.tokens.input).toBe(200);
  });
});

test("input includes the cache's reads and writes, and the tier is the one at the time", () => {
  const logged = { ...usage(1000), cached_input_tokens: 600, cache_write_input_tokens: 300 };
  const record = (response_id, thread_id = "a") =>
    line("token_usage_record", { thread_id, response_id, usage: logged });
  const priority = event("thread_settings_applied", {
    thread_settings: { service_tier: "priority" },
  });
  const { calls } = readLogs(
    rollout("a", [record("1"), priority, record("2"), record("3", "parent")]),
  );
  expect(calls.map(({ setup }) => setup.tier)).toEqual([undefined, "priority"]);
  expect(calls[0].tokens).toMatchObject({ input: 100, cacheRead: 600, cacheWrite5m: 300 });
});

test("the first multi-agent version links a worker by the spawn's result", () => {
  const brief = JSON.stringify({ message: "Implement the fee." });
  const source = { subagent: { thread_spawn: { parent_thread_id: "a" } } };
  const { roles } = readLogs(
    rollout("a", exchange("spawn_agent", brief, '{"agent_id":"b"}')),
    rollout("b", [counter(50, 50)], { source }),
  );
  expect(roles).toEqual([["controller", "implementer"]]);
});

test.each([
  ["review", "reviewer"],
  ["memory_consolidation", "overhead"],
  [{ other: "guardian" }, "overhead"],
])("a %j thread with no parent is %s", (subagent, role) => {
  expect(readLogs(rollout("a", [counter(50, 50)], { source: { subagent } })).roles).toEqual([
    [role],
  ]);
});

test.each([
  [
    'text(await tools.exec_command({cmd:"sed -n 1,9p src/a.ts"}))',
    { action: "read", path: "src/a.ts" },
  ],
  [
    'await tools.exec_command({"cmd":"ls\\nrg \\"a b\\" src"})',
    { action: "search", tool: "exec_command" },
  ],
  ['await tools.exec_command({cmd:"git commit -m x"})', { commits: true }],
  [
    'const p="*** Update File: /srv/shop/b.ts\\n@@";await tools.apply_patch(p)',
    { action: "edit", path: "b.ts" },
  ],
  [
    'await tools.apply_patch(["*** Update File: b.ts", "@@", "+the code"].join("\\n"))',
    { action: "edit", path: "b.ts" },
  ],
])("a script stands for the tool that it calls: %s", (script, cues) => {
  const [use] = blocksOf(readLogs(rollout("a", exchange("exec", script, "", "custom_tool_call"))));
  expect(use).toMatchObject({ ...cues, characters: script.length + 2 });
});

test("a result's heading shows failure, and stays out of its digest", () => {
  const result = (code, seconds) => {
    const output = `Exit code: ${code}\nWall time: ${seconds} seconds\nOutput:\nsame`;
    return blocksOf(
      readLogs(rollout("a", exchange("shell_command", '{"command":"cat a.ts"}', output))),
    )[1];
  };
  expect([result(0, 1).failed, result(2, 1).failed]).toEqual([undefined, true]);
  expect(result(0, 1).digest).toBe(result(0, 25).digest);
});

test("a web search is counted for its fee, and opening a page is not", () => {
  const actions = ["search", "open_page"].map((type) =>
    item("web_search_call", { action: { type } }),
  );
  expect(readLogs(rollout("a", [...actions, counter(100, 100)])).calls[0].webSearches).toBe(1);
});

test("a Zstandard file is read as it is", () => {
  const text = Buffer.from(rollout("a", [counter(100, 100)]).text);
  // A frame of one raw block: magic, header with a 1 MiB window, then the block's size.
  const frame = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x50, 0, 0, 0]);
  frame.writeUIntLE(text.length * 8 + 1, 6, 3);
  const path = join(scratchFolder(), "a.jsonl.zst");
  writeFileSync(path, Buffer.concat([frame, text]));
  expect(readPaths([path]).billed.tokens.input).toBe(100);
});
