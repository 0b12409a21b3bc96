import { Play } from "lucide-react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { countOf } from "@/lib/format/numbers";

interface ReplayOfferProps {
  calls: number;
  /** The best levers. There are none if no lever saves anything. */
  levers: string[];
  onReplay(levers: string[]): void;
}

export function ReplayOffer({ calls, levers, onReplay }: ReplayOfferProps) {
  return (
    <Card title="Projection">
      <div className="flex grow flex-col items-center justify-center gap-3 py-4 text-center">
        <p className="max-w-sm text-pretty text-muted">
          Tick levers to see what they would have saved together. Replaying {countOf(calls, "call")}{" "}
          takes a moment, so it waits for your choice.
        </p>
        {levers.length > 0 && (
          <Button variant="primary" icon={Play} onClick={() => onReplay(levers)}>
            Replay the best {levers.length > 1 ? "levers" : "lever"}
          </Button>
        )}
      </div>
    </Card>
  );
}
