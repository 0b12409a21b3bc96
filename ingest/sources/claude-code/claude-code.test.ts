import { describe, expect, test } from "vitest";
import { generateClaudeLogs, generateTangledLogs } from "@/demo/claude-code/generate";
import { blocksOf, documentFile, linesFile, readGrowing, readLogs } from "../testing";

let serial = 0;
const row = (type, body, more = {}) => ({
  parentUuid: null,
  type,
  uuid: `u${++serial}`,
  timestamp: new Date(Date.UTC(2026, 5, 10) + serial * 1000).toISOString(),
  sessionId: "s",
  cwd: "/srv/shop",
  version: "2.1.170",
  ...body,
  ...more,
});
const usage = (input, output = 10, more = {}) => ({
  input_tokens: input,
  output_tokens: output,
  ...more,
});
const call = (id, used, content = [], more = {}, message = {}) =>
  row(
    "assistant",
    {
      requestId: `req-${id}`,
      message: {
        id,
        model: "claude-opus-4-6",
        content,
        stop_reason: "end_turn",
        usage: used,
        ...message,
      },
    },
    more,
  );
const user = (content, more = {}) => row("user", { message: { role: "user", content } }, more);
const use = (id, name, input = {}) => ({ type: "tool_use", id, name, input });
const result = (id, content, more = {}) =>
  user([{ type: "tool_result", tool_use_id: id, content }], more);
const main = (...records) => linesFile("s.jsonl", records);
const worker = (agentId, records, path = `s/subagents/agent-${agentId}.jsonl`) =>
  linesFile(
    path,
    records.map((record) => ({ ...record, agentId, isSidechain: true })),
  );

describe("generated logs", () => {
  test.each([1, 2, 3, 4, 5])(
    "with resumes, forks and nested calls bill each call once: %i",
    (seed) => {
      const { files, billed } = generateTangledLogs(seed);
      expect(readLogs(...files).billed).toEqual(billed);
    },
  );

  test("give the same ledger when read as they grow", () => {
    const { files } = generateClaudeLogs({ runs: 2 });
    const metaFirst = files.toSorted((one, other) => other.path.length - one.path.length);
    expect(readGrowing(metaFirst, 9001).ledgers).toEqual(readLogs(...files).ledgers);
  });
});

describe("counting", () => {
  test("a response's lines are one call, though a result falls between them", () => {
    const streaming = { stop_reason: null };
    const { calls } = readLogs(
      main(
        call("m", usage(100, 4), [use("t1", "Read")], {}, streaming),
        result("t1", "text"),
        call("m", usage(100, 90), [use("t2", "Grep")]),
      ),
    );
    expect(calls).toMatchObject([{ tokens: { input: 100, output: 90 }, unfinished: undefined }]);
    expect(calls[0].blocks.map(({ tool }) => tool)).toEqual(["Read", "Grep"]);
  });

  test("without a stop reason, the output count is a placeholder", () => {
    expect(
      readLogs(main(call("m", usage(100, 4), [], {}, { stop_reason: null }))).calls[0].unfinished,
    ).toBe(true);
  });

  const gateway = { requestId: undefined };
  test.each([
    [
      "a gateway's first line reports zero",
      [call("m", usage(0, 0), [], gateway), call("m", usage(100), [], gateway)],
      100,
    ],
    ["a copy is zeroed", [call("m", usage(100)), call("m", usage(0, 0))], 100],
    [
      "a relay reuses an id",
      [call("m", usage(100), [], gateway), call("m", usage(200), [], gateway)],
      300,
    ],
    [
      "an id has two requests",
      [call("m", usage(100)), call("m", usage(100), [], { requestId: "other" })],
      200,
    ],
    [
      "a row is synthetic",
      [call("m", usage(100)), call("n", usage(5), [], {}, { model: "<synthetic>" })],
      100,
    ],
    [
      "arguments hold a null id and model",
      [call("m", usage(100), [use("t", "X", { id: null, model: null })])],
      100,
    ],
  ])("when %s", (_, records, input) => {
    expect(readLogs(main(...records)).billed.tokens.input).toBe(input);
  });

  test("a side question replays a message under a new request", () => {
    const replay = worker("aside_question-1", [
      call("m", usage(100), [], { requestId: "new" }),
      call("n", usage(120)),
    ]);
    expect(readLogs(main(call("m", usage(100))), replay).billed.tokens.input).toBe(220);
  });

  test.each([
    [{}, [500, 0]],
    [{ cache_creation: { ephemeral_5m_input_tokens: 0, ephemeral_1h_input_tokens: 0 } }, [500, 0]],
    [
      { cache_creation: { ephemeral_5m_input_tokens: 0, ephemeral_1h_input_tokens: 500 } },
      [0, 500],
    ],
  ])("a write's lifetime comes from %j", (split, expected) => {
    const { tokens } = readLogs(
      main(call("m", usage(1, 1, { cache_creation_input_tokens: 500, ...split }))),
    ).billed;
    expect([tokens.cacheWrite5m, tokens.cacheWrite1h]).toEqual(expected);
  });

  test("an advisor is a further call, and the last pass is the true context", () => {
    const iterations = [
      { type: "message", ...usage(100) },
      { type: "advisor_message", model: "claude-opus-4-8", ...usage(70) },
      { type: "message", ...usage(130) },
    ];
    expect(readLogs(main(call("m", usage(230, 20, { iterations })))).calls).toMatchObject([
      { context: 130, tokens: { input: 230 } },
      { aside: "advisor", setup: { model: "claude-opus-4-8" }, tokens: { input: 70 } },
    ]);
  });

  test("speed, region and branch belong to the call", () => {
    const { calls } = readLogs(
      main(
        call("m", usage(1, 1, { speed: "fast", inference_geo: "us" }), [], { gitBranch: "fees" }),
        call("n", usage(1, 1, { speed: "standard", inference_geo: "not_available" }), [], {
          gitBranch: "HEAD",
        }),
      ),
    );
    expect(calls.map(({ setup }) => [setup.tier, setup.region, setup.branch])).toEqual([
      ["fast", "us", "fees"],
      [undefined, undefined, undefined],
    ]);
  });

  test("a bad line is counted and named, and JSON with spaces is read", () => {
    const spaced = JSON.stringify(call("m", usage(100)), null, 1).replace(/\n */g, " ");
    const wrong = JSON.stringify(call("n", usage(-5)));
    const { outcomes, billed } = readLogs({
      path: "s.jsonl",
      text: `${spaced}\n{"type":"assis\n${wrong}\n`,
    });
    expect(outcomes).toMatchObject([{ skippedLines: 2, problem: "line 2: not valid JSON" }]);
    expect(billed.tokens.input).toBe(100);
  });
});

describe("workers", () => {
  const dispatch = (name = "Agent") =>
    call("m", usage(100), [use("t", name, { description: "Review task 1", prompt: "Look." })]);
  const own = (prompt = "Other words.") => [user(prompt), call("w", usage(50))];

  test.each([
    [
      "its meta file",
      () => [
        main(dispatch()),
        worker("a1", own()),
        documentFile("s/subagents/agent-a1.meta.json", { toolUseId: "t" }),
      ],
    ],
    [
      "the result's side data",
      () => [
        main(dispatch("Task"), result("t", "", { toolUseResult: { agentId: "a1" } })),
        worker("a1", own(), "agent-a1.jsonl"),
      ],
    ],
    [
      "the result's text",
      () => [main(dispatch(), result("t", "Done.\nagentId: a1")), worker("a1", own())],
    ],
    ["its prompt", () => [main(dispatch()), worker("a1", own("Look."))]],
    [
      "its workflow's folder",
      () => [
        main(dispatch("Workflow"), result("t", "", { toolUseResult: { runId: "wf_1" } })),
        worker("a1", own(), "s/subagents/workflows/wf_1/agent-a1.jsonl"),
      ],
    ],
  ])("a worker is linked by %s", (_, files) => {
    const { threads } = readLogs(...files());
    expect(threads[0].dispatches[0].workers).toEqual([threads[1]]);
  });

  test("in 1.0 a worker sits in the main file", () => {
    const prompt = user("Look.", { isSidechain: true });
    const answer = call("w", usage(50), [], { isSidechain: true, parentUuid: prompt.uuid });
    expect(readLogs(main(dispatch("Task"), prompt, answer)).roles).toEqual([["solo", "reviewer"]]);
  });

  test("calls in progress records count only when no file holds them", () => {
    const inner = call("w", usage(50, 4), [], {}, { stop_reason: null });
    const parent = main(
      dispatch(),
      row("progress", { parentToolUseID: "t", data: { agentId: "a1", message: inner } }),
    );
    const [nested, filed] = [readLogs(parent), readLogs(parent, worker("a1", own()))];
    expect([nested.threads[1].partial, nested.billed.tokens.output]).toEqual([true, 14]);
    expect([filed.billed.calls, filed.billed.tokens.output]).toEqual([2, 20]);
  });

  test("a result's total is no call, and sizes the missing worker", () => {
    const side = { toolUseResult: { agentId: "a1", totalTokens: 9000, usage: usage(8000) } };
    const { billed, threads } = readLogs(main(dispatch(), result("t", "Done.", side)));
    expect([billed.calls, threads[0].dispatches[0].lastCallTokens]).toEqual([1, 9000]);
  });

  test("a background worker reports in a notification", () => {
    const launched = result("t", "", {
      toolUseResult: { status: "async_launched", agentId: "a1" },
    });
    const notice = user("<task-notification><task-id>a1</task-id><result>Fine.</result>");
    expect(blocksOf(readLogs(main(dispatch(), launched, notice))).slice(1)).toMatchObject([
      { worker: { thread: "s/a1", launched: true } },
      { kind: "report", worker: { thread: "s/a1" } },
    ]);
  });

  test.each([
    ["a warm-up", worker("0a1b2c3d", own("Warmup"), "agent-0a1b2c3d.jsonl")],
    ["a warm-up with no prompt", worker("0a1b2c3d", own().slice(1), "agent-0a1b2c3d.jsonl")],
    ["a compaction call", worker("acompact-1f", own())],
  ])("%s is overhead", (_, file) => expect(readLogs(file).roles).toEqual([["overhead"]]));

  test("a workflow's journal is not a log", () => {
    expect(
      readLogs(linesFile("s/subagents/workflows/wf_1/journal.jsonl", [{}])).outcomes[0].ignored,
    ).toBe(true);
  });
});

describe("context", () => {
  const resetsOf = (...records) =>
    readLogs(main(...records)).threads[0].steps.map(({ reset }) => reset);

  test("a boundary compacts, and a summary record is only a title", () => {
    const boundary = row("system", {
      subtype: "compact_boundary",
      compactMetadata: { trigger: "auto" },
    });
    const last = call("n", usage(300));
    const records = [
      { type: "summary", summary: "Fees", leafUuid: last.uuid },
      call("m", usage(900)),
      boundary,
      last,
    ];
    expect(resetsOf(...records)).toEqual([undefined, "forced-compaction"]);
    expect(readLogs(main(...records)).runs[0].title).toBe("Fees");
  });

  test("a microcompaction clears the results that it lists", () => {
    const cleared = row("system", {
      subtype: "microcompact_boundary",
      microcompactMetadata: { compactedToolIds: ["t"] },
    });
    const read = [call("m", usage(100), [use("t", "Read")]), result("t", "x".repeat(3000))];
    expect(resetsOf(...read, call("n", usage(1100)), cleared, call("o", usage(130))).at(-1)).toBe(
      "cleared-results",
    );
  });

  test("a second prompt after one record is a rewind", () => {
    const first = call("m", usage(100));
    const again = (text) => user(text, { parentUuid: first.uuid });
    expect(
      resetsOf(
        first,
        again("x".repeat(900)),
        call("n", usage(400)),
        again("No."),
        call("o", usage(115)),
      ).at(-1),
    ).toBe("rewind");
  });

  test("only what a person typed is a prompt", () => {
    const records = [
      user("Add a fee."),
      user("A skill.", { isMeta: true }),
      user("<system-reminder>Hm.</system-reminder>"),
      user("So far.", { isCompactSummary: true }),
      row("attachment", { attachment: { type: "hook_success", content: "", stdout: "unsent" } }),
      { type: "queue-operation", content: "Later." },
      user([{ type: "image", source: { data: "A".repeat(5000) } }]),
    ];
    expect(
      blocksOf(readLogs(main(...records))).map(({ kind, opaque }) => (opaque ? "opaque" : kind)),
    ).toEqual(["prompt", "injected", "injected", "summary", "opaque"]);
  });

  test("a person's title outranks the agent's", () => {
    const titles = [
      { type: "custom-title", customTitle: "Gebühren" },
      { type: "ai-title", aiTitle: "Fees" },
    ];
    expect(readLogs(main(call("m", usage(1)), ...titles)).runs[0].title).toBe("Gebühren");
  });
});

describe("commits and changes", () => {
  const cuesOf = (command, output) =>
    blocksOf(
      readLogs(main(call("m", usage(1), [use("t", "Bash", { command })]), result("t", output))),
    )[1];

  test("are taken from the command that made them", () => {
    expect(cuesOf("git commit -m x", "[fees 1a2b3c4] x").commitIds).toEqual(["1a2b3c4"]);
    expect(cuesOf("gh pr create", "https://github.com/a/b/pull/7").change).toEqual({
      repo: "a/b",
      number: 7,
    });
  });

  test("a mention is no link", () => {
    expect(cuesOf("gh pr view 7", "https://github.com/a/b/pull/7").change).toBeUndefined();
    expect(
      cuesOf("gh pr create", "already exists: https://github.com/a/b/pull/7").change,
    ).toBeUndefined();
  });

  test("a result may come before its use, and markup is no tool's name", () => {
    const blocks = blocksOf(
      readLogs(
        main(result("t", "[fees 1a2b3c4] x"), call("m", usage(1), [use("t", "<b>secret</b>")])),
      ),
    );
    expect(blocks).toMatchObject([{ commitIds: ["1a2b3c4"] }, { tool: "unknown" }]);
  });
});

describe("a relay that gives every response the same word for an id", () => {
  const relayed = (input, output = 10) =>
    call("relay", usage(input, output), [{ type: "text", text: "a" }], { requestId: undefined });
  const inSession = (sessionId, records) =>
    linesFile(
      `${sessionId}.jsonl`,
      records.map((record) => ({ ...record, sessionId })),
    );

  test("loses no call of a worker, nor one as large as another", () => {
    const { billed } = readLogs(
      main(relayed(100), relayed(200), relayed(100)),
      worker("a", [relayed(100), relayed(300)]),
      worker("b", [relayed(100)]),
      inSession("t", [relayed(100)]),
    );
    expect(billed).toMatchObject({ calls: 7, tokens: { input: 1000 } });
  });

  test("still has a call's lines and its copies count once", () => {
    const lines = [relayed(0, 0), relayed(100, 4), relayed(100), relayed(200), relayed(200)];
    const files = [main(...lines), inSession("resumed", [...lines, relayed(300)])];
    const expected = { calls: 3, tokens: { input: 600, output: 30 } };
    expect(readLogs(...files).billed).toMatchObject(expected);
    expect(readGrowing(files, 200).billed).toMatchObject(expected);
  });
});

test.each([
  ["请先阅读这些机密要求并参考plan.md", "docs/plan.md"],
  ["机密的输入/输出都写在docs/plan.md里", "docs/plan.md"],
  ["先读docs/a.md和机密的docs/设计.md", "docs/设计.md"],
  ["Read résumé.md", "résumé.md"],
])("a brief names a file, and none of its words are kept: %s", (prompt, path) => {
  const { batches, threads } = readLogs(
    main(
      call("m", usage(100), [use("t1", "Write", { file_path: `/srv/shop/${path}` })]),
      call("n", usage(200), [use("t2", "Agent", { prompt })]),
    ),
  );
  expect(JSON.stringify(batches)).not.toContain("机密");
  expect(threads[0].steps[0].written).toMatchObject([{ component: "brief" }]);
});
