import { contextOf, sumOf } from "@/lib/ledger/tokens";
import { inclusiveTokens } from "../cues/usage";
import { countOf, type Fields, fieldsOf, idOf, isFields, textOf } from "../fields";
import type { Rollout } from "./rollout";

function usageOf(usage: Fields) {
  return {
    tokens: inclusiveTokens({
      input: usage.input_tokens,
      cacheRead: usage.cached_input_tokens,
      cacheWrite: usage.cache_write_input_tokens,
      output: usage.output_tokens,
    }),
    reasoningTokens: countOf(usage.reasoning_output_tokens) || undefined,
  };
}

export function readUsageRecord(record: Fields, rollout: Rollout): void {
  const thread = rollout.thread.header.id;
  if ((record.thread_id ?? thread) !== thread) return;
  const usage = usageOf(fieldsOf(record.usage));
  const id = idOf(record.response_id) ?? `${thread} ${rollout.id}`;
  rollout.state.hasUsageRecords = true;
  if (sumOf(usage.tokens) > 0) rollout.bill({ id, ...usage }, textOf(record.model));
}

/**
 * Older logs have only a running total, which is often sent twice. A call is named by the total that
 * it led to, so that a replay which nothing marks still meets its original, and counts once.
 */
export function readTokenCount(event: Fields, rollout: Rollout, isReplayed: boolean): void {
  const { state } = rollout;
  if (state.hasUsageRecords || !isFields(event.info)) return;
  const last = fieldsOf(event.info.last_token_usage);
  const running = fieldsOf(event.info.total_token_usage ?? last);
  const input = countOf(running.input_tokens);
  const total = `${input} ${countOf(running.cached_input_tokens)} ${countOf(running.output_tokens)}`;
  if (total === state.total) return;
  const usage = usageOf(last);
  if (input < state.totalInput) state.resets++;
  state.total = total;
  state.totalInput = input;
  // The event after a compaction has no input.
  if (isReplayed || state.hasBorrowedTotal || contextOf(usage.tokens) === 0) return;
  const lineage = state.lineage ?? rollout.thread.header.id;
  rollout.bill({ id: `${lineage} ${state.resets} ${total}`, ...usage });
}
