import { useState } from "react";
import { useAction } from "@/components/data/use-action";
import { Dialog } from "@/components/ui/dialog";
import { FieldGrid, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { TOKEN_TERMS } from "@/lib/format/labels";
import { TOKEN_CLASSES, type TokenClass } from "@/lib/ledger/tokens";
import type { UserPrices } from "@/lib/prices/settings";

/** What a rate that is left out falls back to. */
export const FALLBACKS: Partial<Record<TokenClass, string>> = {
  cacheRead: "as input",
  cacheWrite5m: "as input",
  cacheWrite1h: "as 5 min",
};

interface PriceDialogProps {
  model?: string;
  price?: UserPrices[string];
  /** The models that have a price of the user's own. */
  priced: string[];
  onClose(): void;
}

export function PriceDialog({ model = "", price, priced, onClose }: PriceDialogProps) {
  const action = useAction("config/set");
  const [name, setName] = useState(model);
  const replaces = !price && priced.includes(name.trim());
  const submit = ({ model: _, ...rates }: Record<string, string>) => {
    const given = Object.entries(rates).filter(([, text]) => text !== "");
    const value = Object.fromEntries(given.map(([rate, text]) => [rate, Number(text)]));
    action.mutate({ key: ["prices", name.trim()], value }, { onSuccess: onClose });
  };
  return (
    <Dialog
      title={price ? "Edit a price" : "Add a price"}
      description="Dollars per million tokens. It applies to every call of the model, past ones too."
      onClose={onClose}
    >
      <Form
        submit={replaces ? "Replace price" : "Save price"}
        setting="prices"
        action={action}
        onSubmit={submit}
      >
        <TextField
          name="model"
          label="Model"
          hint={replaces ? "It has a price already, which this replaces." : "As the logs name it."}
          required
          pattern=".*\S.*"
          readOnly={price !== undefined}
          value={name}
          onChange={setName}
        />
        <FieldGrid>
          {TOKEN_CLASSES.map((name) => (
            <TextField
              key={name}
              name={name}
              label={TOKEN_TERMS[name].label}
              type="number"
              min={0}
              required={!FALLBACKS[name]}
              placeholder={FALLBACKS[name]}
              defaultValue={price?.[name]}
            />
          ))}
        </FieldGrid>
      </Form>
    </Dialog>
  );
}
