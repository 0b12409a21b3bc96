import { sumOf, type Tokens, weigh } from "@/lib/ledger/tokens";
import type { RunTape, TapeCall } from "@/lib/replay/tape";
import { MINUTE } from "@/lib/time/zone";

/** Running totals after a call. */
export type CurvePoint = {
  activeMs: number;
  usd: number;
  inputEquivalents: number;
  nonCachedTokens: number;
  /** A main thread compacted here. */
  compacted: boolean;
};

const LONGEST_PAUSE = 5 * MINUTE;
const CURVE_POINTS = 80;
const NOTHING = { activeMs: 0, usd: 0, inputEquivalents: 0, nonCachedTokens: 0, compacted: false };

/**
 * A run's cost and active time. A pause of over five minutes is left out, but not the time for
 * which a tool was running.
 */
export function activityOf(
  tape: RunTape,
  weights: Tokens,
  afterCall?: (soFar: CurvePoint, callsLeft: number) => void,
): CurvePoint {
  const events = eventsOf(tape);
  const sum = { ...NOTHING };
  let previousAt = events[0]?.call.at ?? 0;
  let busyUntil = 0;
  events.forEach(({ call, toolMs, compacted }, index) => {
    const gap = call.at - previousAt;
    const busy = Math.min(gap, Math.max(0, busyUntil - previousAt));
    sum.activeMs += gap - busy > LONGEST_PAUSE ? busy : gap;
    sum.usd += call.usd;
    sum.inputEquivalents += weigh(call, weights);
    sum.nonCachedTokens += sumOf(call) - call.cacheRead;
    sum.compacted = compacted;
    previousAt = call.at;
    busyUntil = Math.max(busyUntil, call.at + toolMs);
    afterCall?.(sum, events.length - 1 - index);
  });
  return sum;
}

/** The running totals, thinned for drawing. Compactions and the last call always stay. */
export function curveOf(tape: RunTape, weights: Tokens): CurvePoint[] {
  const points = [NOTHING];
  let stride = 0;
  activityOf(tape, weights, (soFar, callsLeft) => {
    stride ||= Math.ceil((callsLeft + 1) / CURVE_POINTS);
    if (soFar.compacted || callsLeft % stride === 0) points.push({ ...soFar });
  });
  return points;
}

/** The calls that count in order of time, each with how long the tools that it started ran. */
function eventsOf(tape: RunTape) {
  const events: { call: TapeCall; toolMs: number; compacted: boolean }[] = [];
  for (const { calls, asides, main } of tape.threads) {
    calls.forEach((call, index) => {
      const toolMs = calls[index + 1]?.toolMs ?? 0;
      if (call.counted) events.push({ call, toolMs, compacted: main && call.compacted });
    });
    for (const call of asides) if (call.counted) events.push({ call, toolMs: 0, compacted: false });
  }
  return events.sort((first, second) => first.call.at - second.call.at);
}
