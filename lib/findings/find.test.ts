import { describe, expect, it } from "vitest";
import { read } from "@/demo/agent/habits";
import { ClaudeSession, type SessionOptions } from "@/demo/claude-code/session";
import type { ClaudeThread } from "@/demo/claude-code/thread";
import { savedRuns } from "@/demo/test-runs";
import { HOUR, MINUTE } from "@/lib/time/zone";
import type { FindingKind } from "./finding";
import { remedyOf } from "./terms";

// Dollars a token on the generated logs' model.
const [READ, WRITE_5M, WRITE_1H] = [0.5e-6, 6.25e-6, 10e-6];

async function found(
  kind: FindingKind,
  work: (main: ClaudeThread) => void,
  options?: SessionOptions,
  settings?: object,
) {
  const session = new ClaudeSession(options);
  session.main.prompt("Go. ");
  work(session.main);
  const [saved] = await savedRuns(session.files(), settings);
  return saved?.findings.find((finding) => finding.kind === kind);
}

function talk(thread: ClaudeThread, calls: number) {
  for (let call = 0; call < calls; call++) thread.call({ text: 20 });
}

const grow = (thread: ClaudeThread, resultTokens: number) =>
  thread.call({ uses: [{ does: "shell", target: "npm test", resultTokens }] });
const send = (thread: ClaudeThread, description: string, more = {}) =>
  thread.dispatch({ description, ...more }, (worker) => talk(worker, 1));

describe("uncompacted-controller", () => {
  const twoIncrements = (laterCalls: number) => (main: ClaudeThread) => {
    send(main, "Implement task 1");
    grow(main, 80_000);
    send(main, "Implement task 2");
    talk(main, laterCalls);
  };

  it("points to the call that opens the second increment", async () => {
    const finding = await found("uncompacted-controller", twoIncrements(30));
    expect(finding?.places).toMatchObject([{ role: "controller", firstCall: 3 }]);
  });

  it("is silent once the controller has compacted", async () => {
    const work = (main: ClaudeThread) => {
      twoIncrements(30)(main);
      main.compact(false);
      talk(main, 1);
    };
    expect(await found("uncompacted-controller", work)).toBeUndefined();
  });

  it("is silent where compacting would have cost more", async () => {
    const work = (main: ClaudeThread) => {
      send(main, "Implement task 1");
      grow(main, 40_000);
      talk(main, 1);
      send(main, "Implement task 2");
    };
    expect(await found("uncompacted-controller", work)).toBeUndefined();
  });
});

it("charges a brief for the calls after its increment, and not for those in it", async () => {
  const finding = await found("carried-briefs", (main) => {
    send(main, "Implement task 1", { tokens: 4_950 });
    talk(main, 20);
    send(main, "Implement task 2");
    talk(main, 9);
  });
  expect(finding?.places).toMatchObject([{ firstCall: 1, lastCall: 21, tokens: 5_000 }]);
  expect(finding?.cost.usd).toBeCloseTo(10 * 5_000 * READ, 3);
});

describe("review-loop", () => {
  const rounds =
    (count: number, more = {}) =>
    (main: ClaudeThread) => {
      send(main, "Implement task 1");
      for (let round = 1; round <= count; round++) {
        if (round > 1) send(main, "Address review feedback", more);
        send(main, "Review task 1", more);
      }
      talk(main, 1);
    };

  it("needs a third round, and covers the workers after round one", async () => {
    expect(await found("review-loop", rounds(2))).toBeUndefined();
    const finding = await found("review-loop", rounds(3));
    expect(finding?.places).toMatchObject([{ firstCall: 4, lastCall: 6, note: "3 rounds" }]);
    expect(finding?.cost.tokens.output).toBe(3 * 420);
  });

  it("gives a lower bound where the workers' logs are missing", async () => {
    const finding = await found("review-loop", rounds(3, { logged: "missing" }));
    expect(finding?.places[0]?.note).toContain("3 missing workers");
    expect(finding?.cost.usd).toBeGreaterThan(3 * 19_000 * WRITE_5M);
  });
});

describe("cache-loss", () => {
  it("costs the rewrite less the read, and names the break", async () => {
    const finding = await found("cache-loss", (main) => {
      talk(main, 1);
      main.clock += 2 * HOUR;
      talk(main, 2);
    });
    expect(finding?.places).toMatchObject([{ firstCall: 2, note: "2 h idle", tokens: 31_037 }]);
    expect(finding?.cost.usd).toBeCloseTo(31_037 * (WRITE_1H - READ), 6);
    expect(finding && remedyOf(finding)).not.toContain("one-hour");
  });

  it("suggests the one-hour cache only for a pause that it would bridge", async () => {
    const finding = await found("cache-loss", (main) =>
      main.dispatch({ description: "Implement it" }, (worker) => {
        talk(worker, 1);
        worker.clock += 10 * MINUTE;
      }),
    );
    expect(finding && remedyOf(finding)).toContain("one-hour");
  });

  it("is not a compaction", async () => {
    const work = (main: ClaudeThread) => {
      grow(main, 90_000);
      talk(main, 1);
      main.compact(false);
      talk(main, 1);
    };
    expect(await found("cache-loss", work)).toBeUndefined();
  });
});

describe("repeated-read", () => {
  const twice =
    (between: (main: ClaudeThread) => void, second = read("a.ts", 3_000)) =>
    (main: ClaudeThread) => {
      main.call({ uses: [read("a.ts", 3_000)] });
      talk(main, 1);
      between(main);
      main.call({ uses: [second] });
      talk(main, 5);
    };

  it("costs the second copy: one write and its later reads", async () => {
    const finding = await found(
      "repeated-read",
      twice(() => {}),
    );
    expect(finding?.places).toMatchObject([{ firstCall: 3, note: "a.ts", tokens: 3_000 }]);
    expect(finding?.cost.usd).toBeCloseTo(3_000 * (WRITE_1H + 4 * READ), 4);
  });

  it("is neither a read after a compaction nor one of a changed file", async () => {
    expect(
      await found(
        "repeated-read",
        twice((main) => main.compact(false)),
      ),
    ).toBeUndefined();
    expect(
      await found(
        "repeated-read",
        twice(() => {}, read("a.ts", 3_100)),
      ),
    ).toBeUndefined();
  });
});

it("charges a failed edit, its error and the read that followed", async () => {
  const edit = { does: "edit", target: "a.ts", argumentTokens: 500, resultTokens: 100 } as const;
  const finding = await found("edit-retry", (main) => {
    main.call({ uses: [{ ...edit, failed: true }] });
    main.call({ uses: [read("a.ts", 2_000)] });
    main.call({ uses: [edit] });
    main.call({ uses: [read("a.ts", 2_100)] });
    talk(main, 1);
  });
  expect(finding?.places).toMatchObject([{ firstCall: 1, lastCall: 3, tokens: 2_600 }]);
  expect(finding?.cost.tokens.output).toBe(500);
});

it("finds a main thread full of searches, by the user's share", async () => {
  const work = (main: ClaudeThread) => {
    for (let call = 0; call < 6; call++)
      main.call({ uses: [{ does: "search", target: "fee", resultTokens: 8_000 }] });
    grow(main, 20_000);
    talk(main, 30);
  };
  expect((await found("search-heavy", work))?.places).toMatchObject([
    { firstCall: 2, lastCall: 7 },
  ]);
  expect(await found("search-heavy", work, {}, { findings: { searchShare: 0.8 } })).toBeUndefined();
});

it("charges a chain of three forced compactions for the files read again", async () => {
  const chain = (length: number, forced: boolean) => (main: ClaudeThread) => {
    for (let link = 0; link <= length; link++) {
      if (link > 0) main.compact(forced);
      main.call({ uses: [read("a.ts", 2_000)] });
      main.call({ uses: [read(`new-${link}.ts`, 900)] });
      talk(main, 1);
    }
  };
  expect(await found("compaction-chain", chain(3, true))).toMatchObject({
    count: 3,
    tokens: 6_000,
  });
  expect(await found("compaction-chain", chain(2, true))).toBeUndefined();
  expect(await found("compaction-chain", chain(3, false))).toBeUndefined();
});

it("charges a long context for carrying its excess", async () => {
  const finding = await found("long-context", (main) => {
    talk(main, 1);
    grow(main, 60_000);
    grow(main, 40_000);
    talk(main, 10);
  });
  expect(finding?.places).toMatchObject([{ firstCall: 4, lastCall: 13 }]);
  expect((finding?.cost.usd ?? 0) / (10 * 31_300 * READ)).toBeCloseTo(1, 1);
});

it("finds workers whose baseline is their largest cost, and not those that did real work", async () => {
  const brief = (main: ClaudeThread) => {
    for (const task of [1, 2, 3]) send(main, `Implement task ${task}`);
  };
  expect(await found("heavy-baseline", brief)).toMatchObject({ count: 3, roles: ["implementer"] });
  const busy = (main: ClaudeThread) => {
    brief(main);
    main.dispatch({ description: "Implement it" }, (worker) => grow(worker, 120_000));
  };
  expect(await found("heavy-baseline", busy)).toBeUndefined();
});

it("keeps the tokens of a finding whose model has no price", async () => {
  const work = (main: ClaudeThread) => {
    grow(main, 150_000);
    talk(main, 5);
  };
  const finding = await found("long-context", work, { model: "house-model" });
  expect(finding).toMatchObject({ unpriced: true, cost: { usd: 0 } });
  expect(finding?.cost.tokens.cacheRead).toBeGreaterThan(300_000);
});
