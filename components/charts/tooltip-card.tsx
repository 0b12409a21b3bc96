import type { ReactNode } from "react";
import { Swatch } from "@/components/ui/swatch";

/** For Recharts' `Tooltip`, beside its `content`. */
export const TOOLTIP = {
  isAnimationActive: false,
  cursor: { stroke: "var(--color-edge)", fill: "var(--color-sunken)" },
  wrapperStyle: { zIndex: 10 },
};

interface TooltipCardProps {
  title: ReactNode;
  rows: { label: string; colour?: string; value: string }[];
  children?: ReactNode;
}

export function TooltipCard({ title, rows, children }: TooltipCardProps) {
  return (
    <div className="floating flex max-w-72 flex-col gap-0.5 px-2.5 py-2 text-xs">
      <p className="font-semibold">{title}</p>
      {rows.map(({ label, colour, value }) => (
        <p key={label} className="flex items-center gap-1.5">
          <Swatch colour={colour} />
          <span className="grow truncate pr-3 text-muted">{label}</span>
          <span className="shrink-0 font-medium">{value}</span>
        </p>
      ))}
      {children && <div className="text-muted">{children}</div>}
    </div>
  );
}
