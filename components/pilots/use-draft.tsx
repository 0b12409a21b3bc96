import { useState } from "react";
import { FieldGrid, TextField } from "@/components/ui/fields";
import { settingOfText, textOfSetting } from "@/components/ui/setting-text";
import { isTree, type Tree, valueAt } from "@/lib/settings/tree";
import type { TermField } from "./term-fields";

const INPUT_TYPES: Record<string, string> = { day: "date", number: "number", percent: "number" };

const kindOf = ({ kind }: TermField) => (kind === "day" ? "text" : kind);

/** Unlike a change of settings it keeps nulls, which tell the server to remove a term. */
function withTerm(tree: Tree, [name = "", ...rest]: string[], value: unknown): Tree {
  const inner = isTree(tree[name]) ? tree[name] : {};
  return { ...tree, [name]: rest.length > 0 ? withTerm(inner, rest, value) : value };
}

/** Terms that are being typed, over those that they start from. */
export function useDraft(start: object) {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const textOf = (field: TermField) =>
    typed[field.key] ?? textOfSetting(valueAt(start, field.key.split(".")), kindOf(field));
  return {
    textOf,
    isEdited: ({ key }: TermField) => key in typed,
    type: ({ key }: TermField, text: string) => setTyped((before) => ({ ...before, [key]: text })),
    termsOf: (fields: TermField[]) =>
      fields.reduce<Tree>(
        (tree, field) =>
          withTerm(tree, field.key.split("."), settingOfText(textOf(field), kindOf(field))),
        {},
      ),
  };
}

export type Draft = ReturnType<typeof useDraft>;

export function DraftFields({ draft, fields }: { draft: Draft; fields: TermField[] }) {
  return (
    <FieldGrid>
      {fields.map((field) => (
        <TextField
          key={field.key}
          name={field.key}
          label={field.label}
          hint={field.hint}
          type={INPUT_TYPES[field.kind] ?? "text"}
          min={field.kind === "day" ? undefined : 0}
          required={!field.optional}
          className={field.kind === "list" ? "sm:col-span-2" : "justify-start"}
          value={draft.textOf(field)}
          onChange={(text) => draft.type(field, text)}
        />
      ))}
    </FieldGrid>
  );
}
