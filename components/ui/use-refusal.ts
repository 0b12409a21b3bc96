import { type RefObject, useLayoutEffect, useState } from "react";
import { inFormWords, refusedFields } from "./refusal";

function fieldsOf(form: HTMLFormElement | null) {
  const controls = form?.querySelectorAll<HTMLInputElement>("input[name], select[name]") ?? [];
  return Array.from(controls, (control) => ({
    control,
    name: control.name,
    label: control.labels?.[0]?.textContent ?? control.name,
  }));
}

/** Words a refusal as the form does, marks the fields that it names and goes to the first. */
export function useRefusal(
  form: RefObject<HTMLFormElement | null>,
  error: Error | null | undefined,
  setting?: string,
): Error | undefined {
  const [worded, setWorded] = useState<Error>();
  useLayoutEffect(() => {
    if (!error) return setWorded(undefined);
    const fields = fieldsOf(form.current);
    setWorded(new Error(inFormWords(error.message, fields, setting)));
    const refused = refusedFields(error.message, fields).map(({ control }) => control);
    for (const control of refused) control.ariaInvalid = "true";
    refused[0]?.focus();
    return () => {
      for (const control of refused) control.ariaInvalid = null;
    };
  }, [form, error, setting]);
  return worded;
}
