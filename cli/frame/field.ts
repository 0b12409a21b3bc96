import * as z from "zod";

/** What the command line needs to know about one field of a zod input. */
export interface Field {
  kind: "switch" | "list" | "number" | "text";
  required: boolean;
  fallback: unknown;
  choices: string[];
  description: string;
}

/** The schema, and each one that it wraps. */
function layersOf(schema: z.core.$ZodType): z.core.$ZodType[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ("innerType" in def) return [schema, ...layersOf(def.innerType)];
  if (def.type === "pipe") return [schema, ...layersOf(def.in), ...layersOf(def.out)];
  if (def.type === "array") return [schema, ...layersOf(def.element)];
  return [schema];
}

function kindOf(types: string[], meta: z.GlobalMeta): Field["kind"] {
  if (meta.toggle || types.includes("boolean")) return "switch";
  if (meta.repeatable || types.includes("array")) return "list";
  return types.includes("number") && !types.includes("pipe") ? "number" : "text";
}

export function describeField(schema: z.core.$ZodType): Field {
  const layers = layersOf(schema);
  const definitions = layers.map((layer) => (layer as z.core.$ZodTypes)._zod.def);
  const metas = layers.map((layer) => z.globalRegistry.get(layer));
  const meta: z.GlobalMeta = Object.assign({}, ...metas.reverse());
  const types = definitions.map(({ type }) => type);
  return {
    kind: kindOf(types, meta),
    // A value that is respelled first passes for optional, whatever comes after.
    required: schema._zod.optin === undefined || !z.safeParse(schema, undefined).success,
    fallback: definitions.find((definition) => "defaultValue" in definition)?.defaultValue,
    choices: definitions.flatMap((definition) =>
      definition.type === "enum" ? Object.values(definition.entries).map(String) : [],
    ),
    description: meta.description ?? "",
  };
}
