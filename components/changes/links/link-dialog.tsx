import { useState } from "react";
import { useAction } from "@/components/data/use-action";
import { useIsAdmin } from "@/components/data/use-session";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Disclosure } from "@/components/ui/disclosure";
import { FieldGrid, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import type { Suggestion } from "@/lib/links/suggest";
import { instantOfField } from "../time-field";

interface LinkProps {
  run: string;
  /** The change that the calls are linked to now. Absent for unlinked calls. */
  from?: string;
  suggestions?: Suggestion[];
}

function LinkForm({ run, from, suggestions = [], close }: LinkProps & { close(): void }) {
  const link = useAction("changes/link");
  const [change, setChange] = useState(suggestions[0]?.change ?? "");
  const [since, setSince] = useState("");
  const [until, setUntil] = useState("");
  const linkTo = (target: string) =>
    link.mutate(
      { run, from, change: target, since: instantOfField(since), until: instantOfField(until) },
      { onSuccess: close },
    );
  return (
    <Form
      submit="Link"
      action={link}
      onSubmit={() => linkTo(change)}
      buttons={from && <Button onClick={() => linkTo("none")}>Link to no change</Button>}
    >
      {suggestions.map((suggestion) => (
        <label key={suggestion.change} className="flex cursor-pointer items-start gap-2">
          <input
            type="radio"
            name="suggestion"
            className="mt-1"
            checked={change === suggestion.change}
            onChange={() => setChange(suggestion.change)}
          />
          <span className="min-w-0">
            {suggestion.title}
            <span className="block text-muted text-xs">
              {suggestion.change}: {suggestion.reasons.join("; ")}
            </span>
          </span>
        </label>
      ))}
      <TextField
        label="Change"
        name="change"
        required
        placeholder="owner/name#12, or its URL"
        value={change}
        onChange={setChange}
      />
      <Disclosure summary="Only some of the calls">
        <FieldGrid>
          <TextField
            label="From (your time)"
            type="datetime-local"
            value={since}
            onChange={setSince}
          />
          <TextField
            label="To (your time)"
            type="datetime-local"
            min={since}
            value={until}
            onChange={setUntil}
          />
        </FieldGrid>
      </Disclosure>
    </Form>
  );
}

export function LinkDialog(props: LinkProps) {
  if (!useIsAdmin()) return null;
  const { from } = props;
  return (
    <Dialog
      title={from ? "Move these calls" : "Link these calls"}
      description={`The run's calls that are linked to ${from ?? "no change"}. You can undo this on the run's page.`}
      trigger={<Button small>{from ? "Move" : "Link"}</Button>}
    >
      {(close) => <LinkForm {...props} close={close} />}
    </Dialog>
  );
}
