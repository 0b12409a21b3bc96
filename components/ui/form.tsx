import type { ReactNode } from "react";
import { Button } from "./button";
import { ErrorNotice } from "./notice";

interface FormProps {
  /** The label of its button. */
  submit: string;
  /** Given the values of the fields that have a `name`. */
  onSubmit(values: Record<string, string>): void;
  /** The action that it starts, whose progress and refusal it shows. */
  action?: { isPending: boolean; error: Error | null };
  /** Further buttons. */
  buttons?: ReactNode;
  children: ReactNode;
}

export function Form({ submit, onSubmit, action, buttons, children }: FormProps) {
  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        const entries = [...new FormData(event.currentTarget)];
        onSubmit(Object.fromEntries(entries.map(([name, value]) => [name, String(value)])));
      }}
    >
      {children}
      <ErrorNotice error={action?.error} />
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant="primary" busy={action?.isPending}>
          {submit}
        </Button>
        {buttons}
      </div>
    </form>
  );
}
