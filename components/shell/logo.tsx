import { PALETTE } from "@/lib/format/colours";

export function Logo() {
  return (
    <span className="flex items-center gap-2 font-semibold text-base tracking-tight">
      <svg viewBox="0 0 24 24" className="size-5" aria-hidden="true">
        <rect x="2" y="3" width="20" height="5" rx="1.5" fill={PALETTE.indigo} />
        <rect x="2" y="9.5" width="13" height="5" rx="1.5" fill={PALETTE.teal} />
        <rect x="2" y="16" width="7" height="5" rx="1.5" fill={PALETTE.orange} />
      </svg>
      Outlay
    </span>
  );
}
