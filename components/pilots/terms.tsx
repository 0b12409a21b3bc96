import { useRouter } from "next/navigation";
import { useAction } from "@/components/data/use-action";
import { useIsAdmin } from "@/components/data/use-session";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { Fact, Facts } from "@/components/ui/facts";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Columns } from "@/components/ui/page";
import { formatDay } from "@/lib/format/dates";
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

function DeleteForm({ name }: { name: string }) {
  const router = useRouter();
  const remove = useAction("pilot/delete");
  const submit = () =>
    remove.mutateAsync({ name }).then(
      () => router.push("/pilots"),
      () => {},
    );
  return (
    <Form submit="Delete the pilot" action={remove} onSubmit={submit}>
      <p>Its terms and amendment log are lost. The repo's changes stay.</p>
    </Form>
  );
}

function TermList({ status, fields }: { status: PilotStatus; fields: TermField[] }) {
  const { textOf } = useDraft(status.terms);
  const shown = (field: TermField) =>
    field.kind === "day" ? formatDay(textOf(field)) : textOf(field);
  return (
    <Facts>
      {fields.map((field) => (
        <Fact key={field.key} label={field.label}>
          {shown(field) || <span className="text-muted">not set</span>}
        </Fact>
      ))}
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
        <Dialog title={`Delete ${status.name}?`} trigger={<Button variant="danger">Delete</Button>}>
          <DeleteForm name={status.name} />
        </Dialog>
      </div>
      <Columns>
        <Card title="Agreed terms" description={`Days are in ${status.terms.timeZone}.`}>
          <TermList
            status={status}
            fields={fields.filter((field) => !COST_FIELDS.includes(field))}
          />
        </Card>
        <Card
          title="Cost assumptions"
          basis="assumed"
          description="Later changes of the settings do not reach them."
        >
          <TermList status={status} fields={COST_FIELDS} />
        </Card>
      </Columns>
      <Amendments status={status} />
    </>
  );
}
