import { Swatch } from "@/components/ui/swatch";

export interface LegendEntry {
  label: string;
  colour: string;
  dashed?: boolean;
  explanation?: string;
}

export function Legend({ entries }: { entries: readonly LegendEntry[] }) {
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-1 text-muted text-xs">
      {entries.map(({ label, colour, dashed, explanation }) => (
        <li key={label} title={explanation} className="flex min-w-0 items-center gap-1.5">
          {dashed ? (
            <span className="w-3.5 border-t-2 border-dashed" style={{ borderColor: colour }} />
          ) : (
            <Swatch colour={colour} />
          )}
          <span className="truncate">{label}</span>
        </li>
      ))}
    </ul>
  );
}
