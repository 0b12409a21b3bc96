import type { ReactElement, ReactNode } from "react";
import { useAction } from "@/components/data/use-action";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Dialog } from "@/components/ui/dialog";
import { Form } from "@/components/ui/form";
import type { ActionInput } from "@/lib/actions";
import { useMayEdit } from "../use-may-edit";

type Change = ActionInput<"finance/set">;

interface SettingsDialogProps {
  title: string;
  description?: string;
  trigger: ReactElement;
  /** The settings that saving replaces, from the form's values. */
  changeOf(values: Record<string, string>): Change;
  removal?: {
    /** The settings without this entry. */
    change: Change;
    /** What the question calls it. */
    name: string;
    consequence: string;
  };
  children: ReactNode;
}

/** A form for one entry of the finance settings. Those who may not change them do not see it. */
export function SettingsDialog({ changeOf, removal, children, ...dialog }: SettingsDialogProps) {
  const action = useAction("finance/set");
  const remove = useAction("finance/set");
  if (!useMayEdit()) return null;
  return (
    <Dialog {...dialog} onClose={action.reset}>
      {(close) => (
        <Form
          submit="Save"
          setting="finance"
          action={action}
          onSubmit={(values) => action.mutate(changeOf(values), { onSuccess: close })}
          buttons={
            removal && (
              <Confirm
                verb="Remove"
                title={`Remove ${removal.name}?`}
                consequence={removal.consequence}
                trigger={<Button variant="danger">Remove</Button>}
                action={remove}
                onConfirm={() => remove.mutate(removal.change, { onSuccess: close })}
              />
            )
          }
        >
          {children}
        </Form>
      )}
    </Dialog>
  );
}

/** The list with `next` in the place of `former`, or at its end. */
export function withEntry<Entry, Next>(
  list: readonly Entry[],
  former: Entry | undefined,
  next: Next,
) {
  return former ? list.map((entry) => (entry === former ? next : entry)) : [...list, next];
}

export function without<Entry>(list: readonly Entry[], former: Entry): Entry[] {
  return list.filter((entry) => entry !== former);
}
