import type { Status } from "@/components/data/use-status";
import { Badge } from "@/components/ui/badge";
import { countOf } from "@/lib/format/numbers";

export function StoreState({ status }: { status: Status }) {
  return (
    <div className="flex flex-col items-start gap-1 px-2 text-muted text-xs">
      {status.demo && <Badge tone="accent">Demo data</Badge>}
      <p>{status.stale ? "Updating the figures…" : countOf(status.calls, "call")}</p>
      <p>Days in {status.zone}</p>
    </div>
  );
}
