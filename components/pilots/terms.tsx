import { useRouter } from "next/navigation";
import { useAction } from "@/components/data/use-action";
import { useIsAdmin } from "@/components/data/use-session";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Confirm } from "@/components/ui/confirm";
import { Dialog } from "@/components/ui/dialog";
import { Fact, Facts } from "@/components/ui/facts";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Columns } from "@/components/ui/page";
import { formatDay } from "@/lib/format/dates";
import { ASSUMPTIONS, assumedValue, formatAssumed } from "@/lib/pilot/assumptions";
import { Amendments } from "./amendments";
import { COST_FIELDS, fieldsOf, type TermField } from "./term-fields";
import { DraftFields, useDraft } from "./use-draft";
import type { PilotStatus } from "./verdict";

function AmendForm({ status, onDone }: { status: PilotStatus; onDone(): void }) {
  const amend = useAction("pilot/amend");
  const draft = useDraft(status.terms);
  const fields = fieldsOf({ isTyped: status.comparisonOnly });
  const submit = ({ reason = "" }) => {
    const terms = draft.termsOf(fields.filter(draft.isEdited));
    amend.mutate({ name: status.name, reason, terms }, { onSuccess: onDone });
  };
  return (
    <Form submit="Record the amendment" action={amend} onSubmit={submit}>
      <TextField label="Reason" name="reason" required maxLength={500} />
      <DraftFields draft={draft} fields={fields} />
    </Form>
  );
}

function DeletePilot({ name }: { name: string }) {
  const router = useRouter();
  const remove = useAction("pilot/delete");
  const submit = () =>
    remove.mutateAsync({ name }).then(
      () => router.push("/pilots"),
      () => {},
    );
  return (
    <Confirm
      verb="Delete the pilot"
      title={`Delete ${name}?`}
      consequence="Its terms and amendment log are lost. The repo's changes stay."
      trigger={<Button variant="danger">Delete</Button>}
      action={remove}
      onConfirm={submit}
    />
  );
}

function TermList({ status, fields }: { status: PilotStatus; fields: TermField[] }) {
  const { textOf } = useDraft(status.terms);
  const shown = (field: TermField) =>
    field.kind === "day" ? formatDay(textOf(field)) : textOf(field);
  return (
    <Facts>
      <Fact label="Repo">{status.terms.repo}</Fact>
      {fields.map((field) => (
        <Fact key={field.key} label={field.label}>
          {shown(field) || <span className="text-muted">{field.whenEmpty ?? "not set"}</span>}
        </Fact>
      ))}
    </Facts>
  );
}

function AssumptionList({ status }: { status: PilotStatus }) {
  return (
    <Facts>
      {ASSUMPTIONS.map((assumption) => {
        const value = assumedValue(status.terms.cost, assumption);
        return (
          <Fact key={assumption.key} label={assumption.label}>
            {value === undefined ? (
              <span className="text-muted">left out</span>
            ) : (
              formatAssumed(value, assumption)
            )}
          </Fact>
        );
      })}
    </Facts>
  );
}

export function Terms({ status }: { status: PilotStatus }) {
  const fields = fieldsOf({ isTyped: status.comparisonOnly });
  const isAdmin = useIsAdmin();
  return (
    <>
      <div className="flex gap-2" hidden={!isAdmin}>
        <Dialog
          title="Amend the terms"
          description="The amendment is shown beside the verdict, with what the original terms give."
          trigger={<Button>Amend</Button>}
        >
          {(close) => <AmendForm status={status} onDone={close} />}
        </Dialog>
        <DeletePilot name={status.name} />
      </div>
      <Columns>
        <Card
          title="Agreed terms"
          description={`Days are in ${status.terms.timeZone}. Multiples and points are upper limits.`}
        >
          <TermList
            status={status}
            fields={fields.filter((field) => !COST_FIELDS.includes(field))}
          />
        </Card>
        <Card
          title="Cost assumptions"
          basis="assumed"
          description="Fixed for this pilot, whatever Settings says later."
        >
          <AssumptionList status={status} />
        </Card>
      </Columns>
      <Amendments status={status} />
    </>
  );
}
