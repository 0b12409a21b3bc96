import { BreakdownBar, type Segment } from "@/components/charts/breakdown-bar";
import { segmentOf } from "@/components/charts/segments";
import { useLink } from "@/components/filters/use-link";
import { largestFirst } from "@/components/spend/amount";
import type { Summary } from "@/components/spend/headline";
import { Card } from "@/components/ui/card";
import { PALETTE } from "@/lib/format/colours";
import { UNIT_TERMS, type Unit } from "@/lib/format/units";

/** Under the bar of parts, one line of legend is enough. */
const MOST_PIECES = 6;

function withTailFolded(segments: Segment[], href: string): Segment[] {
  if (segments.length <= MOST_PIECES) return segments;
  const tail = segments.slice(MOST_PIECES - 1);
  const rest = {
    label: "All others",
    explanation: tail.map(({ label }) => label).join(", "),
    colour: PALETTE.grey,
    value: tail.reduce((sum, { value }) => sum + value, 0),
    href,
  };
  return [...segments.slice(0, MOST_PIECES - 1), rest];
}

export function PartsCard({ summary, unit }: { summary: Summary; unit: Unit }) {
  const link = useLink();
  const { label, format, explanation } = UNIT_TERMS[unit];
  const parts = summary.parts.map((part) => ({
    ...segmentOf("part", part.key, part[unit]),
    href: link("/spend", { part: part.key, unit }),
  }));
  const solo = largestFirst(unit, summary.soloComponents).map((row) => ({
    ...segmentOf("component", row.key, row[unit]),
    href: link("/spend", { role: "solo", component: row.key, unit }),
  }));
  const isAllSolo = parts.length === 1 && solo.length > 0;
  return (
    <Card
      title={`Where it went, in ${label.toLowerCase()}`}
      explanation={`Each call belongs to the role of its thread. The controller's share is split by what filled its window, which is an estimate. ${explanation}`}
    >
      {!isAllSolo && <BreakdownBar label="Parts" segments={parts} format={format} />}
      {solo.length > 0 && <h3 className="-mb-1 text-muted text-xs">Solo, by component</h3>}
      {solo.length > 0 && (
        <BreakdownBar
          label="Solo by component"
          segments={isAllSolo ? solo : withTailFolded(solo, link("/spend", { role: "solo", unit }))}
          format={format}
        />
      )}
    </Card>
  );
}
