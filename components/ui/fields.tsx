import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

interface Labelled {
  label: string;
  /** For a control in a toolbar or a table, whose place already says what it is. */
  hideLabel?: boolean;
  hint?: ReactNode;
  className?: string;
}

type Native<Tag extends "input" | "select", Value> = Labelled &
  Omit<ComponentProps<Tag>, "onChange"> & { onChange?(value: Value): void };

type FieldProps = Labelled & {
  children(ids: { id: string; "aria-describedby"?: string }): ReactNode;
};

export function Field({ label, hideLabel, hint, className, children }: FieldProps) {
  const id = useId();
  return (
    <div className={clsx("relative flex min-w-0 flex-col gap-1", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "font-medium"}>
        {label}
      </label>
      {children({ id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="text-muted text-xs">
          {hint}
        </p>
      )}
    </div>
  );
}

/** Any `input`: text, number, date, month, password. Its value is always text. */
export function TextField(props: Native<"input", string>) {
  const { label, hideLabel, hint, className, onChange, ...rest } = props;
  return (
    <Field {...{ label, hideLabel, hint, className }}>
      {(ids) => (
        <input
          step={rest.type === "number" ? "any" : undefined}
          {...ids}
          {...rest}
          onChange={(event) => onChange?.(event.target.value)}
          className="control"
        />
      )}
    </Field>
  );
}

export function Select<Value extends string>(
  props: Native<"select", NoInfer<Value>> & { options: readonly Option<Value>[] },
) {
  const { label, hideLabel, hint, className, onChange, options, ...rest } = props;
  return (
    <Field {...{ label, hideLabel, hint, className }}>
      {(ids) => (
        <span className="relative">
          <select
            {...ids}
            {...rest}
            onChange={(event) => onChange?.(event.target.value as Value)}
            className="control appearance-none truncate pr-7"
          >
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown className="pointer-events-none absolute top-1/2 right-2 size-3.5 -translate-y-1/2 text-muted" />
        </span>
      )}
    </Field>
  );
}

export function Checkbox(props: Native<"input", boolean>) {
  const { label, hideLabel, hint, className, onChange, ...rest } = props;
  return (
    <label className={clsx("relative flex cursor-pointer items-start gap-2", className)}>
      <input
        type="checkbox"
        {...rest}
        onChange={(event) => onChange?.(event.target.checked)}
        className="mt-0.5 size-4 shrink-0"
      />
      <span className={hideLabel ? "sr-only" : "min-w-0"}>
        {label}
        {hint && <span className="block text-muted text-xs">{hint}</span>}
      </span>
    </label>
  );
}

/** Fields in as many columns as fit. */
export function FieldGrid({ children }: { children: ReactNode }) {
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(min(12rem,100%),1fr))] gap-4">
      {children}
    </div>
  );
}
