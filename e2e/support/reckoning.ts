import type { LogFile } from "../../demo/agent/agent";

// The figures of generated Claude Code logs, from their text alone. Nothing of Outlay's is used.

/** Per token: input-equivalents, and Opus 4.8's list price in dollars per million. */
const WEIGHTS = [1, 0.1, 1.25, 2, 5];
const PRICES = [5, 0.5, 6.25, 10, 25];

const ROLE_BY_FIRST_WORD: Record<string, string> = {
  Map: "Explorer",
  Implement: "Implementer",
  Review: "Reviewer",
  Address: "Remediator",
};

interface LoggedCall {
  counts: number[];
  /** What it wrote was a brief. */
  dispatches: boolean;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** A response is several lines, and the last has its final usage. */
function callsIn(text: string): LoggedCall[] {
  const calls = new Map<string, LoggedCall>();
  for (const line of text.trim().split("\n")) {
    const { type, message } = JSON.parse(line);
    if (type !== "assistant") continue;
    const { usage } = message;
    const counts = [
      usage.input_tokens,
      usage.cache_read_input_tokens,
      usage.cache_creation.ephemeral_5m_input_tokens,
      usage.cache_creation.ephemeral_1h_input_tokens,
      usage.output_tokens,
    ];
    calls.set(message.id, { counts, dispatches: message.content[0].name === "Agent" });
  }
  return [...calls.values()];
}

function costOf(counts: number[][]) {
  const weigh = (rates: number[]) =>
    sum(counts.flatMap((each) => each.map((count, index) => count * (rates[index] ?? 0))));
  return { usd: weigh(PRICES) / 1e6, inputEquivalents: weigh(WEIGHTS) };
}

/**
 * A brief is output once. In the next call it is written to the hour's cache, and every call after
 * that reads it. This holds while the thread neither compacts nor loses its cache.
 */
function briefsOf(calls: LoggedCall[]) {
  return calls.flatMap(({ counts, dispatches }, index) => {
    const size = counts[4] ?? 0;
    const reads = calls.length - index - 2;
    return dispatches ? [costOf([[0, size * reads, 0, size, size]])] : [];
  });
}

export function reckon(files: LogFile[]) {
  const logs = files.filter(({ path }) => path.endsWith(".jsonl"));
  const threads = logs.map(({ path, text }) => {
    const meta = files.find((file) => file.path === path.replace(".jsonl", ".meta.json"));
    const name: string = meta ? JSON.parse(meta.text).description : "Main thread";
    const role = ROLE_BY_FIRST_WORD[name.split(" ")[0] ?? ""] ?? "Controller";
    return { name, role, calls: callsIn(text) };
  });
  const figuresOf = (chosen: typeof threads) => {
    const counts = chosen.flatMap(({ calls }) => calls.map((call) => call.counts));
    const contexts = counts.map((each) => sum(each.slice(0, 4)));
    return { ...costOf(counts), threads: chosen.length, calls: counts.length, contexts };
  };
  return {
    total: figuresOf(threads),
    role: (role: string) => figuresOf(threads.filter((thread) => thread.role === role)),
    thread: (name: string) => figuresOf(threads.filter((thread) => thread.name === name)),
    briefs: briefsOf(threads[0]?.calls ?? []),
  };
}
