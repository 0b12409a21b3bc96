import { parseAsStringLiteral, useQueryState } from "nuqs";
import { Chart, type Series } from "@/components/charts/chart";
import { useRange } from "@/components/filters/use-range";
import { Card } from "@/components/ui/card";
import { Segmented } from "@/components/ui/segmented";
import { COST_TERMS } from "@/lib/changes/labels";
import { TERMS } from "@/lib/changes/terms";
import { formatCount } from "@/lib/format/numbers";
import type { SummaryProps } from "./summary";

type TrendPoint = SummaryProps["summary"]["trend"]["points"][number];

const VIEWS = [
  { value: "loaded", label: "Loaded" },
  { value: "tokens", label: "Tokens" },
] as const;
const VIEW = parseAsStringLiteral(["loaded", "tokens"]).withDefault("loaded");

const TOKENS: Series<TrendPoint>[] = [
  {
    label: "Tokens",
    colour: COST_TERMS.generation.colour,
    value: (point) => point.tokenUsdPerAccepted,
  },
];

export function TrendCard({ summary: { trend, basis, tokenUsdPerAccepted } }: SummaryProps) {
  const [view, setView] = useQueryState("trend", VIEW);
  const { setRange } = useRange();
  const hasTokens = tokenUsdPerAccepted !== null;
  const showsTokens = hasTokens && view === "tokens";
  const terms = TERMS.filter((term) => basis[term]).map(
    (term): Series<TrendPoint> => ({
      ...COST_TERMS[term],
      value: (point) => point.costPerAccepted?.[term] ?? null,
    }),
  );
  return (
    <Card
      title={`By ${trend.grain}`}
      basis={showsTokens ? "measured" : "assumed"}
      actions={
        hasTokens && (
          <Segmented label="Cost shown" options={VIEWS} value={view} onChange={setView} />
        )
      }
    >
      <Chart
        label="Cost per accepted change over time"
        points={trend.points}
        x={{ format: trend.grain, value: (point) => point.period }}
        y={{ format: "usd", title: "Dollars per accepted change" }}
        series={showsTokens ? TOKENS : terms}
        mark="bar"
        stacked
        onSelect={({ since, until }) => setRange({ since, until })}
        note={({ accepted, abandoned }) =>
          `${formatCount(accepted)} accepted, ${formatCount(abandoned)} abandoned`
        }
      />
    </Card>
  );
}
