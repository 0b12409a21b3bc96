import { Tag } from "lucide-react";
import { useState } from "react";
import { useAction } from "@/components/data/use-action";
import { useReport } from "@/components/data/use-report";
import { useCallFilters } from "@/components/savings/use-call-filters";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox, FieldGrid, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Loaded } from "@/components/ui/loaded";
import { formatInstant } from "@/lib/format/dates";
import { ROLE_TERMS } from "@/lib/format/labels";
import { countOf } from "@/lib/format/numbers";
import { runName } from "@/lib/runs/names";
import { labelsOf, TagFields } from "./tag-fields";

const MOST_LISTED = 50;

function TagRunsForm({ onDone }: { onDone(): void }) {
  const action = useAction("tag");
  const [days, setDays] = useState<{ since?: string; until?: string }>({});
  const [search, setSearch] = useState("");
  const [ticked, setTicked] = useState<string[]>([]);
  const filter = { ...useCallFilters(), since: days.since, until: days.until };
  const query = useReport("runs", { ...filter, search, sort: "endedAt", limit: MOST_LISTED });
  const isByFilter =
    ticked.length === 0 && search === "" && Object.values(filter).some((value) => value?.length);
  const matching =
    query.data && !query.isPlaceholderData ? countOf(query.data.runs, "run") : "matching runs";
  const setDay = (end: keyof typeof days) => (day: string) =>
    setDays({ ...days, [end]: day || undefined });
  const tick = (id: string) => (isOn: boolean) =>
    setTicked(isOn ? [...ticked, id] : ticked.filter((other) => other !== id));
  return (
    <Form
      submit={isByFilter ? `Tag all ${matching}` : `Tag ${countOf(ticked.length, "run")}`}
      action={action}
      onSubmit={(values) =>
        action.mutate(
          { ...labelsOf(values), ...(isByFilter ? filter : { run: ticked }) },
          { onSuccess: onDone },
        )
      }
    >
      <FieldGrid>
        <TextField label="From" type="date" onChange={setDay("since")} />
        <TextField label="To" type="date" onChange={setDay("until")} />
      </FieldGrid>
      <TextField
        label="Search runs"
        hideLabel
        type="search"
        placeholder="Search runs"
        onChange={setSearch}
      />
      <fieldset
        aria-label="Runs"
        className="flex max-h-48 min-w-0 flex-col gap-1.5 overflow-y-auto rounded-md border p-2"
      >
        <Loaded query={query}>
          {({ rows: runs }) =>
            runs.length === 0
              ? "No run matches."
              : runs.map((run) => (
                  <Checkbox
                    key={run.id}
                    label={runName(run)}
                    hint={`${formatInstant(run.endedAt, query.data?.timeZone)} · ${run.project} · ${ROLE_TERMS[run.role].label}`}
                    checked={ticked.includes(run.id)}
                    onChange={tick(run.id)}
                  />
                ))
          }
        </Loaded>
      </fieldset>
      <TagFields />
    </Form>
  );
}

export function TagRuns() {
  return (
    <Dialog
      title="Tag runs"
      description="Tick some runs, or give days to tag all that they and the page's filters match. A run leaves its earlier arm. A thread or a range of calls is tagged on its run's page."
      trigger={
        <Button variant="primary" icon={Tag}>
          Tag runs
        </Button>
      }
    >
      {(close) => <TagRunsForm onDone={close} />}
    </Dialog>
  );
}
