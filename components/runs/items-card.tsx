import { useState } from "react";
import { Card } from "@/components/ui/card";
import { Segmented } from "@/components/ui/segmented";
import { ItemsTable, MOST_ITEMS } from "./items-table";
import type { RunProps } from "./run";
import { usePlace } from "./use-place";

const SCOPES = [
  { value: "thread", label: "This thread" },
  { value: "run", label: "Whole run" },
] as const;

export function ItemsCard({ run, unit }: RunProps) {
  const [scope, setScope] = useState<"thread" | "run">("thread");
  const thread = usePlace().thread ?? run.threads[0]?.id ?? undefined;
  if (run.components.every(({ key }) => key === "unexplained")) return null;
  return (
    <Card
      title="Costliest items to carry"
      basis="estimated"
      explanation={`Every call is sent the whole context again, so an item costs what it took to write plus a share of each call until it leaves the window. Large items that arrive early cost most. The table holds up to ${MOST_ITEMS}; the command outlay items gives them all.`}
      actions={
        run.threads.length > 1 && (
          <Segmented label="Items of" options={SCOPES} value={scope} onChange={setScope} />
        )
      }
    >
      <ItemsTable
        name="Costliest items"
        of={{ run: run.id, thread: scope === "thread" ? thread : undefined }}
        unit={unit}
        limit={10}
      />
    </Card>
  );
}
