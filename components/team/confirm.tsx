import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Form } from "@/components/ui/form";

interface ConfirmProps {
  /** The label of both buttons. */
  verb: string;
  title: string;
  consequence: string;
  action: { isPending: boolean; error: Error | null; reset(): void };
  onConfirm(): void;
  /** Takes the question's place once it is done. */
  outcome?: ReactNode;
}

/** A row's button for something that cannot be undone. */
export function Confirm({ verb, title, consequence, action, onConfirm, outcome }: ConfirmProps) {
  const trigger = (
    <Button small variant="quiet">
      {verb}
    </Button>
  );
  return (
    <Dialog title={title} description={consequence} trigger={trigger} onClose={action.reset}>
      {(close) =>
        outcome || (
          <Form
            submit={verb}
            action={action}
            onSubmit={onConfirm}
            buttons={<Button onClick={close}>Cancel</Button>}
          >
            {null}
          </Form>
        )
      }
    </Dialog>
  );
}
