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
  let total = 0;
  for (const { block } of items) if (block) total += estimateOf(block, model);
  return total;
}

function isThinking({ component }: Item): boolean {
  return component === "thinking";
}

function isOpaque({ block }: Item): boolean {
  return block?.opaque === true;
}

function charactersOf({ block }: Item): number {
  return block?.characters ?? 0;
}

function byCharacters(tokens: number, items: readonly Item[]): number[] {
  if (items.length === 1) return [tokens];
  return apportion(tokens, items.map(charactersOf));
}

/** Splits tokens between what a call wrote. Thinking, which logs hide or shorten, is the remainder. */
export function splitOutput(tokens: number, written: readonly Item[], call: Call): number[] {
  if (written.length === 1 || !written.some(isThinking) || written.every(isThinking))
    return byCharacters(tokens, written);
  const visible = written.filter((item) => !isThinking(item));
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
export function outputWithin(
  growth: number,
  call: Call,
  written: readonly Item[],
  arrived: Item[],
): number {
  const logged = Math.min(growth, call.tokens.output);
  if (!call.unfinished) return logged;
  const wrote = totalEstimateOf(written, call.setup.model);
  const came = totalEstimateOf(arrived, call.setup.model);
  const share = wrote > 0 ? Math.round((growth * wrote) / (wrote + came)) : 0;
  const hidesThinking = written.some((item) => isThinking(item) && !item.block?.characters);
  const hidesArrivals = arrived.some(isOpaque);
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
  const expected = totalEstimateOf(arrived, model);
  const excess = tokens - MOST_TIMES_ESTIMATE * expected;
  const hasOpaque = arrived.some(isOpaque);
  if (excess <= 0 && !hasOpaque) return byCharacters(tokens, arrived);

  const estimates = estimatesOf(arrived, model);
  const opaque = arrived.map((item) => Number(isOpaque(item)));
  const plus = (base: number[], extra: number, weights: number[]) =>
    apportion(extra, weights).map((share, index) => share + (base[index] ?? 0));
  if (hasOpaque) {
    return tokens > expected
      ? plus(estimates, tokens - expected, opaque)
      : apportion(tokens, estimates);
  }
  const most = estimates.map((estimate) => MOST_TIMES_ESTIMATE * estimate);
  return plus(most, Math.min(excess, SLACK_TOKENS * arrived.length), opaque);
}
