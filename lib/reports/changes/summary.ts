import * as z from "zod";
import type { ChangeFacts } from "@/lib/changes/facts";
import { indicatorsOf, ratioOf } from "@/lib/changes/indicators";
import { ORIGIN_LABELS, SCOPE_LABELS } from "@/lib/changes/labels";
import { ORIGINS } from "@/lib/changes/origin";
import { SCOPES } from "@/lib/changes/scope";
import { type CostSummary, type Priced, priced, summarise } from "@/lib/changes/summary";
import { formatDecimal, formatPercent } from "@/lib/format/numbers";
import { defineReport } from "../define";
import { zoneOf } from "../fields";
import { headlineOf, leadOf, notesOf } from "./headline";
import { endedIn, periodFields, readPeriod, unlinkedSpendOf } from "./period";
import { rowOf } from "./row";
import { trendOf } from "./trend";

const RANKED = 10;

function groupsOf<Key extends string>(
  ended: readonly Priced[],
  keys: readonly Key[],
  keyOf: (facts: ChangeFacts) => Key,
) {
  return keys
    .map((key) => ({ key, ...summarise(ended.filter(({ facts }) => keyOf(facts) === key)) }))
    .filter(({ accepted, abandoned }) => accepted + abandoned > 0);
}

function groupRow(label: string, group: CostSummary) {
  const { accepted, abandoned, tokenUsdPerAccepted, costPerAccepted, failureRate } = group;
  const loaded = costPerAccepted?.total ?? null;
  return [label, accepted, abandoned, group.medianLines, tokenUsdPerAccepted, loaded, failureRate];
}

export default defineReport({
  summary: "The cost per accepted change by scope, origin and time, and the leading indicators",
  audience: "member",
  input: z.object(periodFields),
  async run(context, input) {
    const { cost, changes: settings } = context.settings;
    const { span, all, open, ...period } = await readPeriod(context, input);
    const ended = priced(period.ended, cost, context.now);
    const { since, until } = span;
    const before = since && until ? endedIn(all, { since: 2 * since - until, until: since }) : [];
    const dearest = ended.toSorted((one, other) => other.cost.total - one.cost.total);
    const ranked = (state: ChangeFacts["state"]) =>
      dearest
        .filter(({ facts }) => facts.state === state)
        .slice(0, RANKED)
        .map((change) => rowOf(change, cost));
    const unlinked = await unlinkedSpendOf(context, span, input.repo);
    const headline = headlineOf(context, ended, open.length, unlinked);
    const byScope = groupsOf(ended, SCOPES, (facts) => facts.scope);
    const [wide, contained] = ["wide", "contained"].map(
      (scope) => byScope.find(({ key }) => key === scope)?.costPerAccepted?.total,
    );
    return {
      ...headline,
      abandonedShare: ratioOf(headline.abandonedUsd, headline.totalUsd),
      /** How many times dearer an accepted wide change is than a contained one. */
      wideToContained: wide && contained ? wide / contained : null,
      /** In all time. */
      known: all.length,
      /** The period of the same length just before, if changes ended in it. */
      previous:
        before.length > 0
          ? { ...summarise(priced(before, cost, context.now)), indicators: indicatorsOf(before) }
          : null,
      indicators: indicatorsOf(period.ended),
      trend: trendOf(ended, zoneOf(context, input)),
      byScope,
      byOrigin: groupsOf(ended, ORIGINS, (facts) => facts.origin),
      costliest: ranked("merged"),
      costliestAbandoned: ranked("closed"),
      incidentProbability: cost.incidentProbability,
      failureWindowDays: settings.failureWindowDays,
      /** No incident was ever logged, so failures are reverts alone. */
      revertsOnly: !all.some(({ change }) => change.incidents?.length),
    };
  },
  table(result) {
    const { guardrails, containment, rediscovery } = result.indicators;
    return {
      lead: leadOf(result),
      columns: [
        { title: "Changes", format: "text" },
        { title: "Accepted", format: "count" },
        { title: "Abandoned", format: "count" },
        { title: "Median lines", format: "count" },
        { title: "Token cost", format: "usd" },
        { title: "Loaded cost", format: "usd" },
        {
          title: result.revertsOnly ? "Failure rate (reverts only)" : "Failure rate",
          format: "percent",
        },
      ],
      rows: [
        ...result.byScope.map((group) => groupRow(SCOPE_LABELS[group.key], group)),
        ...result.byOrigin.map((group) => groupRow(ORIGIN_LABELS[group.key], group)),
      ],
      total: groupRow("All", result),
      notes: [
        `Diffs that weakened a guardrail: ${formatPercent(guardrails.share)}. Agent changes outside their scope: ${formatPercent(containment.share)}. Rediscovery tokens per accepted line: ${formatDecimal(rediscovery.ratio)}.`,
        ...notesOf(result),
      ],
    };
  },
});
