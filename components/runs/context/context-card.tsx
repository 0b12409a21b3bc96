import type { UseQueryResult } from "@tanstack/react-query";
import { CornerLeftUp } from "lucide-react";
import { useEffect } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Select } from "@/components/ui/fields";
import { Loaded } from "@/components/ui/loaded";
import { ROLE_TERMS } from "@/lib/format/labels";
import type { CostUnit } from "@/lib/runs/cost-units";
import { formatCost } from "../cost-unit";
import type { RunProps } from "../run";
import { scrollToContext, usePlace } from "../use-place";
import { ContextChart } from "./context-chart";
import { Selection } from "./selection";
import { oneCall, type Thread } from "./view";

function ThreadChoice({ run, shown }: Pick<RunProps, "run"> & { shown: string | undefined }) {
  const { open } = usePlace();
  const options = run.threads.flatMap(({ id, name, role }) =>
    id === null ? [] : [{ value: id, label: `${name} (${ROLE_TERMS[role].label})` }],
  );
  const { parent, dispatchedAt } = run.threads.find(({ id }) => id === shown) ?? {};
  if (options.length < 2) return null;
  return (
    <>
      {parent && (
        <Button
          icon={CornerLeftUp}
          onClick={() => open(parent, dispatchedAt ? [oneCall(dispatchedAt)] : [])}
        >
          Parent
        </Button>
      )}
      <Select
        label="Thread"
        hideLabel
        className="w-64"
        options={options}
        value={shown}
        onChange={(id) => open(id)}
      />
    </>
  );
}

function OutsideNote({ cost, unit }: { cost: Thread["outsideWindow"]; unit: CostUnit }) {
  if (cost.inputEquivalents === 0) return null;
  const amounts = {
    usd: cost.usd === null ? "unpriced tokens" : formatCost(cost.usd, "usd"),
    inputEquivalents: `${formatCost(cost.inputEquivalents, "inputEquivalents")} input-equivalents`,
  };
  return (
    <p className="text-muted text-xs">
      The thread's cost also has {amounts[unit]} outside these calls, such as a compaction's own
      call or input logged only as a total.
    </p>
  );
}

export function ContextCard({ run, unit, query }: RunProps & { query: UseQueryResult<Thread> }) {
  // The browser looked for the anchor before the run had arrived.
  const isLoaded = query.data !== undefined;
  useEffect(() => {
    if (isLoaded && location.hash === "#context") scrollToContext();
  }, [isLoaded]);
  return (
    <Card
      id="context"
      title="Context, call by call"
      explanation="What each call of this thread was sent. The height is measured; its split into components is estimated from how the context grew between calls. Drag across calls to see what came with them, or use the arrow keys with Shift and Enter."
      actions={<ThreadChoice run={run} shown={query.data?.thread} />}
    >
      <Loaded query={query}>
        {(thread) =>
          thread.rows.length === 0 ? (
            <p className="text-muted">This thread's log holds no single calls to draw.</p>
          ) : (
            <>
              <ContextChart key={thread.thread} run={run} thread={thread} unit={unit} />
              <OutsideNote cost={thread.outsideWindow} unit={unit} />
              <Selection thread={thread} unit={unit} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
