import { type ReactNode, useRef } from "react";
import { Button } from "./button";
import { ErrorNotice } from "./notice";
import { useRefusal } from "./use-refusal";

interface FormProps {
  /** The label of its button. */
  submit: string;
  /** Given the values of the fields that have a `name`. */
  onSubmit(values: Record<string, string>): void;
  /** The action that it starts, whose progress and refusal it shows. */
  action?: { isPending: boolean; error: Error | null };
  /** The key of the setting that it saves, if it saves one. */
  setting?: string;
  /** Further buttons. */
  buttons?: ReactNode;
  children: ReactNode;
}

export function Form({ submit, onSubmit, action, setting, buttons, children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const refusal = useRefusal(form, action?.error, setting);
  return (
    <form
      ref={form}
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        const entries = [...new FormData(event.currentTarget)];
        onSubmit(Object.fromEntries(entries.map(([name, value]) => [name, String(value)])));
      }}
    >
      {children}
      <ErrorNotice error={refusal} />
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant="primary" busy={action?.isPending}>
          {submit}
        </Button>
        {buttons}
      </div>
    </form>
  );
}
