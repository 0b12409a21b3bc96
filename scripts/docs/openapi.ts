import { stringify } from "yaml";
import * as z from "zod";
import { describeField } from "@/cli/frame/field";
import { filterFields } from "@/lib/reports/spend/filter";
import { version } from "@/package.json";
import { uploadQuery } from "@/server/api/upload";
import type { Endpoints } from "./endpoints";

const TYPES = { switch: "boolean", number: "number", text: "string", list: "string" };
const SHARED: z.core.$ZodShape = filterFields;

const RESPONSES = {
  200: { $ref: "#/components/responses/Result" },
  default: { $ref: "#/components/responses/Refusal" },
};

/** A query is all text, so its parameters are described as flags are, not by their zod types. */
function parameterOf(name: string, schema: z.core.$ZodType) {
  const { kind, required, fallback, choices, description } = describeField(schema);
  const value = { type: TYPES[kind], enum: choices.length > 0 ? choices : undefined };
  return {
    name,
    in: "query",
    required: required || undefined,
    description: description || undefined,
    schema: kind === "list" ? { type: "array", items: value } : { ...value, default: fallback },
  };
}

function parametersOf(shape: z.core.$ZodShape) {
  return Object.entries(shape).map(([name, schema]) =>
    SHARED[name] === schema
      ? { $ref: `#/components/parameters/${name}` }
      : parameterOf(name, schema),
  );
}

function operationOf(verb: string, endpoint: { name: string; summary: string; roles: string[] }) {
  const { name, summary, roles } = endpoint;
  const operationId = `${verb}/${name}`.replace(/[/-](.)/g, (_, letter) => letter.toUpperCase());
  return { operationId, summary, description: `Roles: ${roles.join(", ")}.`, responses: RESPONSES };
}

function pathsOf({ reports, actions }: Endpoints) {
  const paths: Record<string, object> = {};
  const add = (name: string, operation: object) => {
    paths[`/api/${name}`] = { ...paths[`/api/${name}`], ...operation };
  };
  for (const report of reports) {
    const format = z.enum(report.formats).default("json");
    const shape = { ...report.input.shape, ...(report.formats.length > 1 && { format }) };
    add(report.name, { get: { ...operationOf("get", report), parameters: parametersOf(shape) } });
  }
  for (const action of actions) {
    const { $schema: _, ...schema } = z.toJSONSchema(action.input, {
      io: "input",
      unrepresentable: "any",
    });
    const requestBody = { required: true, content: { "application/json": { schema } } };
    add(action.name, { post: { ...operationOf("post", action), requestBody } });
  }
  const upload = {
    name: "ingest",
    summary: "Import a log or an archive",
    roles: ["admin", "member"],
  };
  add(upload.name, {
    post: {
      ...operationOf("post", upload),
      parameters: parametersOf(uploadQuery.shape),
      requestBody: { required: true, content: { "application/octet-stream": {} } },
    },
  });
  return paths;
}

export function openApi(endpoints: Endpoints): string {
  const error = { type: "object", required: ["error"], properties: { error: { type: "string" } } };
  const document = {
    openapi: "3.1.0",
    info: { title: "Outlay", version, description: "Written by npm run docs. See api.md." },
    paths: pathsOf(endpoints),
    security: [{}, { readToken: [] }],
    components: {
      securitySchemes: {
        readToken: { type: "http", scheme: "bearer", description: "For reports, on a team server" },
      },
      parameters: Object.fromEntries(
        Object.entries(SHARED).map(([name, schema]) => [name, parameterOf(name, schema)]),
      ),
      responses: {
        Result: {
          description: "What the command prints with --json, or the file that format asks for",
          content: { "application/json": { schema: { type: "object" } } },
        },
        Refusal: { description: "Why not", content: { "application/json": { schema: error } } },
      },
    },
  };
  return stringify(document, { aliasDuplicateObjects: false, lineWidth: 0 });
}
