import type { Block, Setup } from "@/lib/ledger/evidence";
import { contextOf, noTokens, sumOf, TOKEN_CLASSES, type Tokens } from "@/lib/ledger/tokens";
import { inclusiveTokens } from "../cues/usage";
import { countOf, type Fields, fieldsOf, idOf } from "../fields";
import { labelOf } from "../label";
import type { Event, State, Total } from "./state";

const MOST_AWAITING = 32;

function tokensOf(usage: Fields): Tokens {
  return inclusiveTokens({
    input: usage.inputTokens,
    cacheRead: usage.cacheReadTokens,
    cacheWrite: usage.cacheWriteTokens,
    output: usage.outputTokens,
  });
}

function setupOf(model: unknown, state: State): Setup {
  return { ...state.setup, model: labelOf(model, 200) ?? state.setup.model };
}

export function readUsageRecord({ data, name, at, thread, state }: Event): void {
  const usage = fieldsOf(data.usage ?? data);
  const call = {
    kind: "call" as const,
    id: name,
    at,
    tokens: tokensOf(usage),
    blocks: [],
    reasoningTokens: countOf(usage.reasoningTokens) || undefined,
  };
  const setup = setupOf(usage.model, state);
  state.hasUsageRecords = true;
  if (sumOf(call.tokens) === 0) return;
  thread.addCall({ ...call }, setup);
  const entry = { apiCall: idOf(usage.apiCallId), thread: thread.header.id, call, setup };
  if (state.awaiting.push(entry) > MOST_AWAITING) state.awaiting.shift();
}

/** A message belongs to the usage record before it. In older versions it counts only its output. */
export function billMessage(blocks: Block[], event: Event): void {
  const { data, name, id, at, thread, state } = event;
  const index = state.awaiting.findLastIndex(
    (entry) => entry.thread === thread.header.id && entry.apiCall === idOf(data.apiCallId),
  );
  const [recorded] = index < 0 ? [] : state.awaiting.splice(index, 1);
  const output = countOf(data.outputTokens);
  if (recorded) thread.addCall({ ...recorded.call, blocks }, recorded.setup);
  else if (state.hasUsageRecords || output === 0) thread.addInput(id, at, blocks);
  else {
    const setup = setupOf(data.model, state);
    thread.addCall(
      { kind: "call", id: name, at, tokens: { ...noTokens(), output }, blocks },
      setup,
    );
    const counted = totalOf(setup.model, state.sinceShutdown);
    if (counted.requests === 0) state.sinceShutdown.push(counted);
    counted.tokens.output += output;
    counted.requests++;
  }
}

/** Returns whether the compaction's own call was logged. */
export function billCompaction({ data, name, at, thread, state }: Event): boolean {
  const usage = fieldsOf(data.compactionTokensUsed);
  const tokens = tokensOf(usage);
  if (sumOf(tokens) === 0) return false;
  const setup = setupOf(usage.model, state);
  thread.addCall({ kind: "call", id: name, at, tokens, blocks: [], aside: "overhead" }, setup);
  return true;
}

/** Without usage records, input is known only from the totals, which add up across resumes. */
export function readShutdown({ data, name, at, thread, state }: Event): void {
  if (state.hasUsageRecords) return;
  const totals = Object.entries(fieldsOf(data.modelMetrics)).map(([model, metrics]) => ({
    model: labelOf(model, 200) ?? "",
    tokens: tokensOf(fieldsOf(fieldsOf(metrics).usage)),
    requests: countOf(fieldsOf(fieldsOf(metrics).requests).count),
  }));
  // Messages may name their model differently, or not at all.
  const unmatched = state.sinceShutdown.filter(
    ({ model }) => !totals.some((total) => total.model === model),
  );
  for (const total of totals) {
    const rest = { ...total, tokens: { ...total.tokens } };
    const before = totalOf(total.model, state.totals);
    const goesOn = contextOf(before.tokens) <= contextOf(total.tokens);
    const counted = [totalOf(total.model, state.sinceShutdown), ...unmatched];
    for (const part of goesOn ? [before, ...counted] : counted) cancel(rest, part);
    if (sumOf(rest.tokens) === 0) continue;
    const { model, tokens, requests } = rest;
    thread.addCall(
      { kind: "call", id: `${name} ${model}`, at, tokens, blocks: [], aside: "total", requests },
      setupOf(model, state),
    );
  }
  if (totals.length > 0) Object.assign(state, { totals, sinceShutdown: [] });
}

/** A rewind starts the totals again, so the next will not hold the calls before it. */
export function readNotice({ data, state }: Event): void {
  if (data.infoType === "rewind") state.sinceShutdown = [];
}

function totalOf(model: string, totals: Total[]): Total {
  return (
    totals.find((total) => total.model === model) ?? { model, tokens: noTokens(), requests: 0 }
  );
}

/** Takes from both what they have in common. */
function cancel(one: Total, other: Total): void {
  for (const kind of TOKEN_CLASSES) {
    const common = Math.min(one.tokens[kind], other.tokens[kind]);
    one.tokens[kind] -= common;
    other.tokens[kind] -= common;
  }
  const requests = Math.min(one.requests, other.requests);
  one.requests -= requests;
  other.requests -= requests;
}
