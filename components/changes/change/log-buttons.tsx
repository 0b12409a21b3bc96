import { Siren, Timer, Trash2 } from "lucide-react";
import { useAction } from "@/components/data/use-action";
import { Button, IconButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Fact, Facts } from "@/components/ui/facts";
import { FieldGrid, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { formatInstant } from "@/lib/format/dates";
import { fieldOfInstant, instantOfField } from "../time-field";
import type { ChangeProps } from "./shown";

const MINUTES = [
  ["reviewMinutes", "Review minutes"],
  ["reworkMinutes", "Rework minutes"],
  ["authorMinutes", "Author minutes"],
] as const;

type FormProps = ChangeProps & { close(): void };

function MinutesForm({ change, close }: FormProps) {
  const log = useAction("changes/log");
  const save = (typed: Record<string, string>) => {
    const minutes = MINUTES.map(([name]) => [name, typed[name] ? Number(typed[name]) : null]);
    log.mutate({ change: change.key, ...Object.fromEntries(minutes) }, { onSuccess: close });
  };
  return (
    <Form submit="Save" action={log} onSubmit={save}>
      <FieldGrid>
        {MINUTES.map(([name, label]) => (
          <TextField
            key={name}
            name={name}
            label={label}
            type="number"
            min={0}
            placeholder="Not logged"
            defaultValue={change.logged[name] ?? ""}
          />
        ))}
      </FieldGrid>
    </Form>
  );
}

function IncidentForm({ change, close }: FormProps) {
  const log = useAction("changes/log");
  const add = ({ at, incident }: Record<string, string>) =>
    log.mutate(
      { change: change.key, incidentAt: instantOfField(at), incident },
      { onSuccess: close },
    );
  return (
    <>
      <Form submit="Add" action={log} onSubmit={add}>
        <FieldGrid>
          <TextField
            name="at"
            label="Began (your time)"
            type="datetime-local"
            required
            min={change.endedAt ? fieldOfInstant(Date.parse(change.endedAt)) : undefined}
            max={fieldOfInstant(Date.now())}
          />
          <TextField name="incident" label="Name" placeholder="INC-7" />
        </FieldGrid>
      </Form>
      {/* After the form, or the dialog would open with the focus on Remove. */}
      {change.incidents.length > 0 && (
        <Facts>
          {change.incidents.map(({ at, label = "Incident" }) => (
            <Fact key={at} label={label}>
              <span className="flex items-center gap-2">
                {formatInstant(at)}
                <IconButton
                  small
                  label={`Remove ${label}`}
                  icon={Trash2}
                  onClick={() => log.mutate({ change: change.key, removeIncidentAt: at })}
                />
              </span>
            </Fact>
          ))}
        </Facts>
      )}
    </>
  );
}

export function LogButtons({ change }: ChangeProps) {
  return (
    <>
      <Dialog
        title="Log minutes"
        description="Logged minutes replace the estimate. Empty a field to go back to it."
        trigger={<Button icon={Timer}>Log minutes</Button>}
      >
        {(close) => <MinutesForm change={change} close={close} />}
      </Dialog>
      {change.state === "merged" && (
        <Dialog
          title="Incidents"
          description="An incident soon after the merge counts as a failure, beside the assumed risk."
          trigger={<Button icon={Siren}>Incidents</Button>}
        >
          {(close) => <IncidentForm change={change} close={close} />}
        </Dialog>
      )}
    </>
  );
}
