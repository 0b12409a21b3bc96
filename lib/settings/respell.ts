import * as z from "zod";
import { UserError } from "@/lib/errors/user-error";
import { isTree } from "./tree";

/** What a schema is, under its defaults and conversions. */
export function definitionOf(schema: z.core.$ZodType): z.core.$ZodTypes["_zod"]["def"] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ("innerType" in def) return definitionOf(def.innerType);
  if (def.type !== "pipe") return def;
  return definitionOf(def.in._zod.def.type === "transform" ? def.out : def.in);
}

function bare(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

/** The known name that differs at most in case and separators, as `hourly_rate` does. */
export function knownName(typed: string, names: string[]): string | undefined {
  return names.includes(typed) ? typed : names.find((name) => bare(name) === bare(typed));
}

/** A record's key as it is read, so that `Acme/API` and `acme/api` are one entry. */
export function entryName(key: z.core.$ZodType, typed: string): string {
  return String(z.safeParse(key, respell(key, typed)).data ?? typed);
}

function respellFields(shape: z.core.$ZodShape, value: object): unknown {
  const entries = Object.entries(value).map(([typed, inner]) => {
    const name = knownName(typed, Object.keys(shape));
    const field = name && shape[name];
    return field ? ([name, respell(field, inner)] as const) : ([typed, inner] as const);
  });
  const names = entries.map(([name]) => name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new UserError(`${repeated}: It is given twice, in two spellings`);
  return Object.fromEntries(entries);
}

const SWITCHES: Record<string, boolean> = {
  true: true,
  yes: true,
  on: true,
  false: false,
  no: false,
  off: false,
};

/**
 * A value as a person typed it, in the schema's own spelling: names in another case, numbers in
 * quotes, yes and no, one entry for a list. What is ambiguous is left for the schema to refuse.
 */
export function respell(schema: z.core.$ZodType, value: unknown): unknown {
  if (value === null || value === undefined) return value;
  const definition = definitionOf(schema);
  const text = typeof value === "string" ? value.trim() : undefined;
  switch (definition.type) {
    case "object":
      return isTree(value) ? respellFields(definition.shape, value) : value;
    case "record":
      if (!isTree(value)) return value;
      return Object.fromEntries(
        Object.entries(value).map(([name, inner]) => [
          entryName(definition.keyType, name),
          respell(definition.valueType, inner),
        ]),
      );
    case "array":
      return [value].flat().map((entry) => respell(definition.element, entry));
    case "number":
      return text && /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : value;
    case "boolean":
      return text && Object.hasOwn(SWITCHES, bare(text)) ? SWITCHES[bare(text)] : value;
    case "enum":
      return (text && knownName(text, Object.values(definition.entries).map(String))) ?? value;
    case "string":
      return typeof value === "number" ? String(value) : (text ?? value);
    default:
      return value;
  }
}
