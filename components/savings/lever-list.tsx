import { X } from "lucide-react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { Explain } from "@/components/ui/explain";
import { Checkbox } from "@/components/ui/fields";
import { leverTerm } from "@/lib/replay/lever-terms";
import type { RankedLever } from "@/lib/replay/ranking";
import type { ReportResult } from "@/lib/reports";
import { OwnLever } from "./own-lever";
import { savingColumns } from "./saving-columns";
import type { LeverChoice } from "./use-levers";

export function LeverList({
  ranking,
  choice,
}: {
  ranking: ReportResult<"levers">;
  choice: LeverChoice;
}) {
  const own = choice.levers.filter((lever) => !ranking.levers.some((row) => row.lever === lever));
  const drawLever = ({ lever }: RankedLever) => {
    const { label, explanation } = leverTerm(lever);
    return (
      <div className="flex items-center gap-1.5">
        <Checkbox
          label={label}
          checked={choice.levers.includes(lever)}
          onChange={() => choice.toggle(lever)}
        />
        <Explain term={label}>{explanation}</Explain>
      </div>
    );
  };
  const another = <OwnLever models={ranking.models} onAdd={choice.add} />;
  return (
    <Card
      id="levers"
      title="Levers"
      basis="estimated"
      explanation="Each row is that lever replayed alone, so the savings overlap. Tick several to replay them together. A negative saving is a loss."
      actions={another}
    >
      {own.length > 0 && (
        <div className="flex flex-wrap gap-2">
          {own.map((lever) => (
            <Button
              small
              key={lever}
              icon={X}
              aria-label={`Remove ${leverTerm(lever).label}`}
              onClick={() => choice.toggle(lever)}
            >
              {leverTerm(lever).label}
            </Button>
          ))}
        </div>
      )}
      <DataTable
        name="Levers"
        rows={ranking.levers}
        rowKey={({ lever }) => lever}
        columns={[
          { title: "Lever", format: "text", value: ({ lever }) => lever, render: drawLever },
          ...savingColumns<RankedLever>(ranking.levers.some(({ actualUsd }) => actualUsd > 0)),
        ]}
      />
    </Card>
  );
}
