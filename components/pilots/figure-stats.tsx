import { Stat, Stats } from "@/components/ui/stat";
import type { Figures } from "@/lib/pilot/figures";
import { FIGURE_TERMS } from "@/lib/pilot/labels";

const SHOWN = [
  "cycleTime",
  "pickup",
  "reviewMinutes",
  "firstPassRejection",
  "rework",
  "failureRate",
  "cost",
] as const;

/** The baseline card. */
export function FigureStats({ figures }: { figures: Figures }) {
  return (
    <Stats>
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
    </Stats>
  );
}
