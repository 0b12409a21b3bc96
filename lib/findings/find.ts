import { sumBy } from "@/lib/collections/groups";
import type { RunLedger } from "@/lib/ledger/rows";
import { weightSettings } from "@/lib/ledger/settings";
import { weigh } from "@/lib/ledger/tokens";
import type { RunTrace } from "@/lib/ledger/trace";
import type { PriceBook } from "@/lib/prices/price-book";
import { noCost } from "@/lib/replay/cost";
import type { RunTape } from "@/lib/replay/tape";
import { threadName } from "@/lib/runs/names";
import type { Settings } from "@/lib/settings/schema";
import { settleItems } from "./costs";
import { FINDING_KINDS, type Finding, type FindingKind, type Place } from "./finding";
import { heavyBaseline } from "./rules/baseline";
import { carriedBriefs, reviewLoop, uncompactedController } from "./rules/controllers";
import { compactionChain, editRetry, repeatedRead } from "./rules/reads";
import { cacheLoss, longContext, searchHeavy } from "./rules/windows";
import type { Found, Hit, Rule, Thread } from "./subject";

const RULES: Record<FindingKind, Rule> = {
  "uncompacted-controller": uncompactedController,
  "carried-briefs": carriedBriefs,
  "review-loop": reviewLoop,
  "cache-loss": cacheLoss,
  "repeated-read": repeatedRead,
  "edit-retry": editRetry,
  "search-heavy": searchHeavy,
  "compaction-chain": compactionChain,
  "long-context": longContext,
  "heavy-baseline": heavyBaseline,
};

/** About a cent. Less is not worth anyone's attention. */
const LEAST_INPUT_EQUIVALENTS = 2_000;
/** The defaults, so that a change of the user's weights leaves the stored findings true. */
const WEIGHTS = weightSettings.parse({});
const MOST_PLACES = 20;

export function findingsOf(
  { run, tape, ledger }: { run: RunTrace; tape: RunTape; ledger: RunLedger },
  { settings, prices }: { settings: Settings; prices: PriceBook },
): Finding[] {
  const subject = {
    threads: run.threads.flatMap((trace, index): Thread | [] => {
      const recorded = tape.threads[index];
      return recorded ? { trace, tape: recorded, owed: [] } : [];
    }),
    ledger,
    settings: settings.findings,
    replay: { settings: settings.replay, prices },
  };
  const results = FINDING_KINDS.map((kind) => {
    const found: Found = { cost: noCost(), hits: [] };
    RULES[kind](subject, found);
    return { kind, found };
  });
  subject.threads.forEach(settleItems);
  return results.flatMap(({ kind, found }) => {
    const { usd, tokens } = found.cost;
    const matters = usd >= 0 && weigh(tokens, WEIGHTS) >= LEAST_INPUT_EQUIVALENTS;
    return matters && found.hits.length > 0 ? findingOf(kind, found) : [];
  });
}

function findingOf(kind: FindingKind, { cost, hits }: Found): Finding {
  const threads = [...new Set(hits.map(({ thread }) => thread.tape))];
  const timeOf = ({ thread }: Hit, step: number) => thread.tape.calls[step]?.at ?? 0;
  return {
    kind,
    cost,
    unpriced: threads.some(({ calls }) => calls.some(({ counted, priced }) => counted && !priced)),
    count: hits.length,
    tokens: sumBy(hits, ({ tokens }) => tokens),
    roles: [...new Set(threads.map(({ role }) => role))],
    firstAt: hits.reduce((first, hit) => Math.min(first, timeOf(hit, hit.first)), Infinity),
    lastAt: hits.reduce((last, hit) => Math.max(last, timeOf(hit, hit.last)), 0),
    places: joined(hits)
      .sort((a, b) => b.tokens - a.tokens)
      .slice(0, MOST_PLACES)
      .map(placeOf),
  };
}

/** Hits that would read alike, such as two failed edits of a file in one call, are one place. */
function joined(hits: readonly Hit[]): Hit[] {
  const alike = Map.groupBy(hits, ({ thread, first, last, note }) =>
    [thread.tape.id, first, last, note].join(),
  );
  return [...alike.values()].flatMap((same) =>
    same.slice(0, 1).map((hit) => ({ ...hit, tokens: sumBy(same, ({ tokens }) => tokens) })),
  );
}

function placeOf({ thread: { tape, trace }, first, last, tokens, note, cause }: Hit): Place {
  return {
    thread: tape.id,
    role: tape.role,
    worker: tape.main ? undefined : threadName(trace),
    firstCall: first + 1,
    lastCall: last + 1,
    tokens: Math.round(tokens),
    note,
    cause,
  };
}
