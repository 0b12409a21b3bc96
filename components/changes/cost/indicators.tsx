import { Chart } from "@/components/charts/chart";
import { useStatus } from "@/components/data/use-status";
import { Card } from "@/components/ui/card";
import { Columns } from "@/components/ui/page";
import { Stat, Stats } from "@/components/ui/stat";
import type { Indicators as Figures } from "@/lib/changes/indicators";
import { PALETTE } from "@/lib/format/colours";
import { countOf, formatCount, formatTokens } from "@/lib/format/numbers";
import { type SummaryProps, useListLink } from "./summary";

const INDICATORS = [
  {
    name: "guardrails",
    title: "Guardrail integrity",
    label: "Diffs that weakened a check",
    format: "percent",
    unit: "Share of diffs",
    list: { warning: "guardrails" },
    figureOf: ({ guardrails }: Figures) => guardrails.share,
    noteOf: ({ guardrails: counts }: Figures) =>
      `${countOf(counts.assertionsWeakened, "assertion")}, ${countOf(counts.testsSkipped, "skip")} and ${countOf(counts.verificationAltered, "check")}`,
    missing: "This needs diffs. Sync a local clone of the repo.",
    explanation:
      "Diffs that changed or removed a test's assertion, skipped a test, or altered a verification command or CI file. outlay check finds the same before a merge.",
  },
  {
    name: "containment",
    title: "Scope containment",
    label: "Agent changes outside their scope",
    format: "percent",
    unit: "Share of agent changes",
    list: { warning: "outside" },
    figureOf: ({ containment }: Figures) => containment.share,
    noteOf: ({ containment: { outside, judged, withContract } }: Figures) =>
      `${formatCount(outside)} of ${formatCount(judged)}; ${formatCount(withContract)} had a contract`,
    missing: "This needs agent changes whose files are known.",
    explanation:
      "Agent changes that reach outside their scope contract or, with none, outside one module.",
  },
  {
    name: "rediscovery",
    title: "Rediscovery ratio",
    label: "Search tokens per accepted line",
    format: "tokens",
    unit: "Tokens per line",
    list: { sort: "rediscovery" },
    figureOf: ({ rediscovery }: Figures) => rediscovery.ratio,
    noteOf: ({ rediscovery: { tokens, lines } }: Figures) =>
      `${formatTokens(tokens)} tokens for ${countOf(lines, "line")}`,
    missing: "This needs linked spend, and changes whose files and sizes are known.",
    explanation:
      "Tokens of explorers and of search results, re-reads included, for each accepted line of production code. It rises when agents must find the same things again.",
  },
] as const;

export function Indicators({ summary: { indicators, previous, trend } }: SummaryProps) {
  const listLink = useListLink();
  const { today } = useStatus();
  // A week that has just begun holds a change or two, and would end each line in a spike.
  const ended = trend.points.filter(({ until }) => until < today);
  const points = ended.length > 1 ? ended : trend.points;
  return (
    <Columns narrow>
      {INDICATORS.map(
        ({ name, title, label, format, unit, list, figureOf, noteOf, missing, explanation }) => {
          const value = figureOf(indicators);
          return (
            <Card key={name} title={title} explanation={explanation}>
              <Stats bare>
                <Stat
                  label={label}
                  format={format}
                  value={value}
                  previous={previous && figureOf(previous.indicators)}
                  better="lower"
                  href={value === null ? undefined : listLink(list)}
                  note={value === null ? missing : noteOf(indicators)}
                />
              </Stats>
              {value !== null && points.length > 1 && (
                <Chart
                  label={`${title} over time`}
                  points={points}
                  x={{ format: trend.grain, value: (point) => point.period }}
                  y={{ format, title: unit }}
                  series={[{ label, colour: PALETTE.indigo, value: (point) => point[name] }]}
                  mark="line"
                  note={(point) => countOf(point.accepted + point.abandoned, "change")}
                  height={130}
                />
              )}
            </Card>
          );
        },
      )}
    </Columns>
  );
}
