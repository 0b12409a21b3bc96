import clsx from "clsx";
import { useState } from "react";
import { useStatus } from "@/components/data/use-status";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { COST_TERMS } from "@/lib/changes/labels";
import { PALETTE } from "@/lib/format/colours";
import { formatInstant } from "@/lib/format/dates";
import { countOf } from "@/lib/format/numbers";
import type { ChangeProps } from "./shown";

const COLOURS = {
  work: COST_TERMS.generation.colour,
  review: COST_TERMS.review.colour,
  state: PALETTE.indigo,
  failure: PALETTE.red,
  push: PALETTE.slate,
  aside: PALETTE.grey,
};
const SHOWN_AT_EACH_END = 7;

export function Timeline({ change: { timeline } }: ChangeProps) {
  const { zone } = useStatus();
  const [showsAll, setShowsAll] = useState(false);
  const hidden = showsAll ? 0 : Math.max(0, timeline.length - 2 * SHOWN_AT_EACH_END);
  const events = timeline
    .map((event, place) => ({ ...event, place }))
    .toSpliced(SHOWN_AT_EACH_END, hidden);
  return (
    <Card
      title="Timeline"
      actions={
        hidden > 0 && (
          <Button small onClick={() => setShowsAll(true)}>
            Show {countOf(hidden, "more event")} in between
          </Button>
        )
      }
    >
      <ol className="ml-1 border-l">
        {events.map(({ at, kind, text, place }) => (
          <li key={place} className="relative flex justify-between gap-4 py-1 pl-4">
            <span
              className="absolute top-2.5 -left-[4.5px] size-2 rounded-full"
              style={{ background: COLOURS[kind] }}
            />
            <span
              className={clsx(
                "wrap-anywhere",
                (kind === "aside" || kind === "push") && "text-muted",
                kind === "state" && "font-medium",
              )}
            >
              {text}
            </span>
            <time dateTime={at} className="shrink-0 text-muted text-xs leading-5">
              {formatInstant(at, zone)}
            </time>
          </li>
        ))}
      </ol>
    </Card>
  );
}
