import Link from "next/link";
import { useState } from "react";
import { Chart } from "@/components/charts/chart";
import { Segmented } from "@/components/ui/segmented";
import { PALETTE } from "@/lib/format/colours";
import type { WindowChart as Drawing } from "@/lib/replay/window-chart";
import { runHref } from "@/lib/runs/address";

const VIEWS = {
  window: {
    label: "Window",
    title: "Tokens in the window",
    format: "tokens",
    keys: ["actual", "projected"],
  },
  cost: {
    label: "Cost",
    title: "Dollars so far",
    format: "usd",
    keys: ["actualUsd", "projectedUsd"],
  },
} as const;
type View = keyof typeof VIEWS;

const OPTIONS = (["window", "cost"] as const).map((value) => ({
  value,
  label: VIEWS[value].label,
}));

/** One thread, as recorded and as projected. A lever that changes only prices shows in its cost. */
export function WindowChart({ drawing }: { drawing: Drawing }) {
  const [chosen, setChosen] = useState<View>();
  const view = chosen ?? (drawing.changesOnlyCost ? "cost" : "window");
  const {
    title,
    format,
    keys: [actual, projected],
  } = VIEWS[view];
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2 border-t pt-3">
        <p className="min-w-0 text-muted">
          The {drawing.role} thread of{" "}
          <Link className="link" href={runHref(drawing.run, { thread: drawing.thread })}>
            {drawing.name}
          </Link>
        </p>
        {drawing.points.at(-1)?.actualUsd ? (
          <Segmented label="What to draw" options={OPTIONS} value={view} onChange={setChosen} />
        ) : null}
      </div>
      <Chart
        label={`The projected ${view} over the actual one`}
        points={drawing.points}
        x={{ format: "count", title: "Call", value: ({ call }) => call }}
        y={{ format, title }}
        mark="area"
        series={[
          { label: "Actual", colour: PALETTE.slate, value: (point) => point[actual] },
          { label: "Projected", colour: PALETTE.indigo, value: (point) => point[projected] },
        ]}
      />
    </>
  );
}
