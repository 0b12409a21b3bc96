import { Stat } from "@/components/ui/stat";
import type { Figures } from "@/lib/pilot/figures";
import { FIGURE_TERMS } from "@/lib/pilot/labels";

const SHOWN = [
  "medianCycleTime",
  "pickup",
  "reviewMinutes",
  "firstPassRejection",
  "rework",
  "failureRate",
  "lines",
  "cost",
] as const;

/** The baseline card. */
export function FigureStats({ figures }: { figures: Figures }) {
  return (
    <div className="grid grid-cols-2 gap-x-6 gap-y-4 rounded-lg border p-4 lg:grid-cols-4">
      {SHOWN.map((name) => {
        const { basis, ...term } = FIGURE_TERMS[name];
        const value = figures[name];
        return (
          <Stat
            key={name}
            {...term}
            value={value}
            basis={basis === "measured" ? undefined : basis}
            note={value === null && "Its changes lack the data"}
          />
        );
      })}
    </div>
  );
}
