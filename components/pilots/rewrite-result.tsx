import { Chart } from "@/components/charts/chart";
import { Card } from "@/components/ui/card";
import { Answer } from "@/components/ui/page";
import { Stat, Stats } from "@/components/ui/stat";
import { PALETTE } from "@/lib/format/colours";
import { formatUsd } from "@/lib/format/numbers";
import { rewriteSentence } from "@/lib/pilot/rewrite";
import type { ReportResult } from "@/lib/reports";

export function RewriteResult({ result }: { result: ReportResult<"pilot/rewrite"> }) {
  const { decision, pays, savings, cost, expectedLoss, net, paybackYear, breakEvenProbability } =
    result;
  return (
    <Card title="Rewrite or modify">
      <Answer>
        <strong>{decision === "rewrite" ? "Rewrite" : "Modify"}.</strong> {rewriteSentence(result)}
      </Answer>
      <Stats bare>
        <Stat
          label="Discounted savings"
          value={savings}
          format="usd"
          explanation="Each year's saving in maintenance after the cutover, discounted from that year's end."
        />
        <Stat
          label="Cost"
          value={cost}
          format="usd"
          note={`With ${formatUsd(expectedLoss)} of cutover risk`}
        />
        <Stat
          label="Net"
          value={net}
          format="usd"
          tone={pays ? "good" : "bad"}
          note={
            paybackYear === null ? "It does not pay back" : `It pays back in year ${paybackYear}`
          }
        />
        {breakEvenProbability !== null && (
          <Stat
            label="Break-even risk"
            value={breakEvenProbability}
            format="percent"
            explanation="The chance of a failed cutover above which the rewrite does not pay."
          />
        )}
      </Stats>
      <Chart
        label="Savings against cost, year by year"
        points={result.years}
        x={{ format: "text", title: "Year", value: ({ year }) => String(year) }}
        y={{ format: "usd", title: "Today's dollars" }}
        series={[
          { label: "Saved so far", colour: PALETTE.teal, value: (year) => year.savings },
          { label: "Cost", colour: PALETTE.red, mark: "line", dashed: true, value: () => cost },
        ]}
        mark="bar"
        height={200}
      />
    </Card>
  );
}
