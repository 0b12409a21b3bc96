import { Plus } from "lucide-react";
import { Button } from "@/components/ui/button";
import { Select, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Popover } from "@/components/ui/popover";
import { ROLE_TERMS } from "@/lib/format/labels";
import { ROLES } from "@/lib/ledger/vocabulary";

interface OwnLeverProps {
  /** Those that have a price. */
  models: readonly string[];
  onAdd(lever: string): void;
}

const ROLE_OPTIONS = ROLES.map((value) => ({ value, label: ROLE_TERMS[value].label }));

/** Asks for the levers that take a value. */
export function OwnLever({ models, onAdd }: OwnLeverProps) {
  const trigger = (
    <Button small icon={Plus}>
      Size or model
    </Button>
  );
  return (
    <Popover label="Another lever" trigger={trigger} className="flex w-80 flex-col gap-5 p-3">
      {(close) => {
        const add = (lever: string) => {
          onAdd(lever);
          close();
        };
        return (
          <>
            <Form submit="Add rollover" onSubmit={({ size }) => add(`rollover=${size}`)}>
              <TextField
                label="Roll over at (tokens)"
                name="size"
                type="number"
                min={1000}
                step={1}
                defaultValue={150_000}
                required
              />
            </Form>
            <Form submit="Add model" onSubmit={({ role, model }) => add(`model:${role}=${model}`)}>
              <Select label="Role" name="role" options={ROLE_OPTIONS} defaultValue="reviewer" />
              <TextField label="Model" name="model" list="priced-models" required />
              <datalist id="priced-models">
                {models.map((model) => (
                  <option key={model} value={model} />
                ))}
              </datalist>
            </Form>
          </>
        );
      }}
    </Popover>
  );
}
