import { isCacheLoss } from "@/lib/context/cache-loss";
import { countOf, formatDuration, formatTokens } from "@/lib/format/numbers";
import {
  CACHE_LIFE_MS,
  cachedPrefix,
  lifetimeOf,
  offersLifetimes,
  reshape,
} from "@/lib/replay/cache";
import type { CacheLifetime } from "@/lib/replay/levers";
import { searchRuns } from "@/lib/replay/search-worker";
import type { TapeCall } from "@/lib/replay/tape";
import { charge, chargeCarrying, chargeSaving } from "../costs";
import type { Hit, Rule } from "../subject";

export const cacheLoss: Rule = ({ threads }, { cost, hits }) => {
  for (const thread of threads) {
    const { steps } = thread.trace;
    const { calls } = thread.tape;
    let lifetime: CacheLifetime | undefined;
    for (let step = 1; step < steps.length; step++) {
      const before = steps[step - 1];
      const now = steps[step];
      const previous = calls[step - 1];
      const call = calls[step];
      lifetime = (previous && lifetimeOf(previous)) ?? lifetime;
      if (!before || !now || !previous || !call?.counted || call.compacted) continue;
      if (!isCacheLoss(before.call, now.call)) continue;
      const lost = cachedPrefix(call, previous) - call.cacheRead;
      if (lost <= 0) continue;
      const rewrite = reshape({ ...call, input: 0, output: 0 }, lost, 0);
      charge(cost, thread, step, { ...rewrite, cacheRead: -lost });
      hits.push({
        thread,
        first: step,
        last: step,
        tokens: lost,
        ...causeOf(previous, call, lifetime),
      });
    }
  }
};

function causeOf(
  previous: TapeCall,
  call: TapeCall,
  lifetime: CacheLifetime | undefined,
): Pick<Hit, "cause" | "note"> {
  const { model } = call.setup;
  const gap = call.at - previous.at;
  const wait = `${formatDuration(gap)} ${call.toolMs > gap / 2 ? "waiting for a tool or worker" : "idle"}`;
  if (gap > CACHE_LIFE_MS["1h"]) return { cause: "break", note: wait };
  if (model !== previous.setup.model) return { cause: "model", note: `switch to ${model}` };
  if (gap <= CACHE_LIFE_MS[lifetime ?? "5m"]) {
    return { cause: "prompt", note: `only ${formatDuration(gap)} after the last call` };
  }
  return { cause: offersLifetimes(model) ? "pause" : "break", note: wait };
}

export const longContext: Rule = ({ threads, settings }, { cost, hits }) => {
  for (const thread of threads) {
    let hit: Hit | undefined;
    let calls = 0;
    thread.tape.calls.forEach(({ context, counted }, step) => {
      if (!counted || context <= settings.longContextTokens) return;
      chargeCarrying(cost, thread, step, context - settings.longContextTokens);
      hit ??= { thread, first: step, last: step, tokens: 0 };
      calls += 1;
      hit.last = step;
      hit.tokens = Math.max(hit.tokens, context);
    });
    if (hit)
      hits.push({
        ...hit,
        note: `${countOf(calls, "call")} above ${formatTokens(settings.longContextTokens)}`,
      });
  }
};

export const searchHeavy: Rule = ({ threads, settings, replay }, { cost, hits }) => {
  const thread = threads.find(({ tape }) => tape.main);
  if (!thread) return;
  let accumulated = 0;
  let searched = 0;
  for (const { entered } of thread.trace.steps) {
    for (const { component, tokens } of entered) {
      if (component !== "baseline" && component !== "inherited") accumulated += tokens;
      if (component === "search") searched += tokens;
    }
  }
  if (searched <= accumulated * settings.searchShare) return;
  chargeSaving(cost, thread, { offloadSearch: true }, replay);
  for (const run of searchRuns(thread.tape.calls, replay.settings)) hits.push({ thread, ...run });
};
