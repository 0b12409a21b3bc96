import type { ReactElement, ReactNode } from "react";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { ErrorNotice } from "./notice";

interface ConfirmProps {
  /** The label of the button that does it, and of the usual trigger. */
  verb: string;
  title: string;
  consequence: string;
  action: { isPending: boolean; error: Error | null; reset(): void };
  /** `close` is for a question that stays drawn once it is done. */
  onConfirm(close: () => void): void;
  /** By default a row's quiet button. */
  trigger?: ReactElement;
  /** Takes the question's place once it is done. */
  outcome?: ReactNode;
}

/** Asks before something that cannot be undone. Cancel comes first, so a stray Enter is harmless. */
export function Confirm(props: ConfirmProps) {
  const { verb, title, consequence, action, onConfirm, outcome } = props;
  const trigger = props.trigger ?? (
    <Button small variant="quiet">
      {verb}
    </Button>
  );
  return (
    <Dialog title={title} description={consequence} trigger={trigger} onClose={action.reset}>
      {(close) =>
        outcome || (
          <>
            <ErrorNotice error={action.error} />
            <div className="flex flex-wrap gap-2">
              <Button onClick={close}>Cancel</Button>
              <Button variant="danger" busy={action.isPending} onClick={() => onConfirm(close)}>
                {verb}
              </Button>
            </div>
          </>
        )
      }
    </Dialog>
  );
}
