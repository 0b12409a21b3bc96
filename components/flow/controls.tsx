import { Button } from "@/components/ui/button";
import { Select, TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { ORIGIN_FILTER_LABELS, ORIGIN_FILTERS } from "@/lib/flow/terms";
import { formatDay } from "@/lib/format/dates";
import { addDays } from "@/lib/time/zone";
import { useView } from "./use-view";

const QUIET_DAYS = 30;

const ORIGIN_OPTIONS = [
  { value: "" as const, label: "Every origin" },
  ...ORIGIN_FILTERS.map((value) => ({ value, label: ORIGIN_FILTER_LABELS[value] })),
];

export function FlowControls({ repo, repos }: { repo: string; repos: string[] }) {
  const { origin, asOf, today, setView } = useView();
  return (
    <>
      <Select
        label="Repo"
        hideLabel
        options={[...new Set([...repos, repo])].sort().map((value) => ({ value, label: value }))}
        value={repo}
        onChange={(chosen) => setView({ repo: chosen })}
      />
      <Select
        label="Origin"
        hideLabel
        options={ORIGIN_OPTIONS}
        value={origin ?? ""}
        onChange={(chosen) => setView({ origin: chosen || null })}
      />
      <TextField
        label="As of"
        type="date"
        className="flex-row! items-center gap-2 [&>label]:shrink-0"
        max={today}
        value={asOf ?? today}
        onChange={(day) => setView({ asOf: day === today ? null : day })}
      />
    </>
  );
}

/** An old export shows an empty queue, so the page offers the day on which it ends. */
export function LastActivity({ day }: { day: string | null }) {
  const view = useView();
  if (day === null || addDays(day, QUIET_DAYS) > view.day) return null;
  const show = (
    <Button small onClick={() => view.setView({ asOf: day })}>
      Show as of {formatDay(day)}
    </Button>
  );
  return <Notice action={show}>No change has opened or ended since {formatDay(day)}.</Notice>;
}
