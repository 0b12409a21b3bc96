import { TooltipCard } from "@/components/charts/tooltip-card";
import { useStatus } from "@/components/data/use-status";
import { COMPONENT_COLOURS } from "@/lib/format/colours";
import { formatInstant } from "@/lib/format/dates";
import { COMPONENT_TERMS } from "@/lib/format/labels";
import { formatCount, formatTokens } from "@/lib/format/numbers";
import type { CallRow } from "@/lib/runs/calls";
import { eventsOf } from "@/lib/runs/events";
import { formatCost } from "../cost-unit";
import type { StripProps } from "./view";

const MOST_WORKERS = 3;

export function CallTooltip({ thread, unit, row }: StripProps & { row: CallRow }) {
  const { zone } = useStatus();
  const sizes = thread.components.flatMap((name, index) => {
    const tokens = row.window[index];
    const { label } = COMPONENT_TERMS[name];
    return tokens ? [{ label, colour: COMPONENT_COLOURS[name], value: formatTokens(tokens) }] : [];
  });
  const sent = thread.workers.filter(({ firstCall }) => firstCall === row.call);
  const names = sent.slice(0, MOST_WORKERS).map(({ name }) => name);
  const more = sent.length > names.length ? ` and ${sent.length - names.length} more` : "";
  return (
    <TooltipCard
      title={`Call ${formatCount(row.call)} · ${formatTokens(row.context)} tokens · ${formatCost(row[unit], unit)}`}
      rows={sizes.reverse()}
    >
      {eventsOf(row).map((event) => (
        <p key={event} className="font-medium text-ink">
          {event}
        </p>
      ))}
      {sent.length > 0 && <p className="text-ink">Dispatched: {names.join(", ") + more}</p>}
      <p>{formatInstant(row.at, zone)}</p>
      <p>{row.model}</p>
    </TooltipCard>
  );
}
