import { Play } from "lucide-react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { countOf } from "@/lib/format/numbers";

export function ReplayOffer({ calls, onReplay }: { calls: number; onReplay(): void }) {
  return (
    <Card title="Projection">
      <div className="flex grow flex-col items-center justify-center gap-3 py-10 text-center">
        <p className="max-w-md text-muted">
          Tick levers to replay all {countOf(calls, "call")} with them together, and to see the
          projected window over the actual one.
        </p>
        <Button icon={Play} onClick={onReplay}>
          Replay the best levers
        </Button>
      </div>
    </Card>
  );
}
