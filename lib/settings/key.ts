import * as z from "zod";
import { UserError } from "@/lib/errors/user-error";
import { definitionOf, entryName, knownName } from "./respell";
import { settingsSchema } from "./schema";

/** How many of the words name a record's entry. A model's name may itself hold dots. */
function lengthOfName(entry: z.core.$ZodType, words: string[]): number {
  const definition = definitionOf(entry);
  if (definition.type === "record" || definition.type === "union") return 1;
  const fields = definition.type === "object" ? Object.keys(definition.shape) : [];
  const fieldAt = words.findIndex((word, index) => index > 0 && knownName(word, fields));
  return fieldAt > 0 ? fieldAt : words.length;
}

function follow(
  schema: z.core.$ZodType,
  words: string[],
  path: string[],
  mayJoin: boolean,
): string[] {
  const [word, ...rest] = words;
  if (word === undefined) return path;
  const definition = definitionOf(schema);
  if (definition.type === "union") return [...path, ...words];
  if (definition.type === "record") {
    const length = mayJoin ? lengthOfName(definition.valueType, words) : 1;
    const name = entryName(definition.keyType, words.slice(0, length).join("."));
    return follow(definition.valueType, words.slice(length), [...path, name], mayJoin);
  }
  const shape = definition.type === "object" ? definition.shape : {};
  const name = knownName(word, Object.keys(shape));
  const field = name && shape[name];
  if (field) return follow(field, rest, [...path, name], mayJoin);
  const names = Object.keys(shape).join(", ");
  const advice = names ? `Choose from ${names}` : `${path.join(".")} is set as a whole`;
  throw new UserError(`There is no setting ${[...path, word].join(".")}. ${advice}.`);
}

/** The path of a setting, from a key such as `cost.hourlyRate` or a list of names. */
export function pathOf(key: string | string[]): string[] {
  const isDotted = typeof key === "string";
  return follow(settingsSchema, isDotted ? key.split(".") : key, [], isDotted);
}

export const settingKey = z
  .union([z.string().min(1), z.array(z.string()).min(1)])
  .describe("The setting, such as cost.hourlyRate");
