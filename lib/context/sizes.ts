import type { Call, Item } from "@/lib/ledger/trace";
import { apportion } from "./apportion";
import { estimateOf } from "./estimate";

/** An arriving text takes at most this many times its estimate, plus the slack. */
const MOST_TIMES_ESTIMATE = 3;
const SLACK_TOKENS = 100;

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function estimatesOf(items: readonly Item[], model: string): number[] {
  return items.map(({ block }) => (block ? estimateOf(block, model) : 0));
}

export function totalEstimateOf(items: readonly Item[], model: string): number {
  return sum(estimatesOf(items, model));
}

function isThinking({ component }: Item): boolean {
  return component === "thinking";
}

function byCharacters(tokens: number, items: readonly Item[]): number[] {
  return apportion(
    tokens,
    items.map(({ block }) => block?.characters ?? 0),
  );
}

/** Splits tokens between what a call wrote. Thinking, which logs hide or shorten, is the remainder. */
export function splitOutput(tokens: number, written: readonly Item[], call: Call): number[] {
  const visible = written.filter((item) => !isThinking(item));
  if (visible.length === written.length || visible.length === 0) {
    return byCharacters(tokens, written);
  }
  const { reasoningTokens, unfinished, setup } = call;
  const isCounted = reasoningTokens !== undefined && !unfinished;
  if (!isCounted && totalEstimateOf(written, setup.model) > tokens) {
    return byCharacters(tokens, written);
  }
  const shown = isCounted
    ? Math.min(tokens, Math.max(0, call.tokens.output - reasoningTokens))
    : totalEstimateOf(visible, setup.model);
  const visibleShares = byCharacters(shown, visible);
  const thinkingShares = byCharacters(tokens - shown, written.filter(isThinking));
  return written.map((item) => (isThinking(item) ? thinkingShares : visibleShares).shift() ?? 0);
}

/** How much of the growth after a call is that call's output. */
export function outputWithin(growth: number, call: Call, written: Item[], arrived: Item[]): number {
  const logged = Math.min(growth, call.tokens.output);
  if (!call.unfinished) return logged;
  const wrote = totalEstimateOf(written, call.setup.model);
  const came = totalEstimateOf(arrived, call.setup.model);
  const share = wrote > 0 ? Math.round((growth * wrote) / (wrote + came)) : 0;
  const hidesThinking = written.some((item) => isThinking(item) && !item.block?.characters);
  const hidesArrivals = arrived.some(({ block }) => block?.opaque);
  const remainder = hidesThinking && !hidesArrivals ? growth - came : 0;
  const most = hidesArrivals ? wrote : MOST_TIMES_ESTIMATE * wrote + SLACK_TOKENS;
  return Math.max(logged, Math.min(share, most), remainder);
}

/** Each item's estimate, scaled down if together they do not fit. */
export function estimatesWithin(room: number, items: readonly Item[], model: string): number[] {
  const estimates = estimatesOf(items, model);
  return sum(estimates) > room ? apportion(room, estimates) : estimates;
}

/** Splits a measured growth between what arrived. Their sizes may leave some of it unexplained. */
export function splitArrivals(tokens: number, arrived: readonly Item[], model: string): number[] {
  const estimates = estimatesOf(arrived, model);
  const expected = sum(estimates);
  const opaque = arrived.map(({ block }) => (block?.opaque ? 1 : 0));
  const plus = (base: number[], extra: number, weights: number[]) =>
    apportion(extra, weights).map((share, index) => share + (base[index] ?? 0));
  if (opaque.includes(1)) {
    return tokens > expected
      ? plus(estimates, tokens - expected, opaque)
      : apportion(tokens, estimates);
  }
  const excess = tokens - MOST_TIMES_ESTIMATE * expected;
  if (excess <= 0) return byCharacters(tokens, arrived);
  const most = estimates.map((estimate) => MOST_TIMES_ESTIMATE * estimate);
  return plus(most, Math.min(excess, SLACK_TOKENS * arrived.length), opaque);
}
