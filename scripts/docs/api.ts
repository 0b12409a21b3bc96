import * as z from "zod";
import { describeField } from "@/cli/frame/field";
import { filterFields } from "@/lib/reports/spend/filter";
import type { Endpoints } from "./endpoints";
import { code, plain, table } from "./markdown";
import { splitFields } from "./shared-fields";

function namesOf(shape: z.core.$ZodShape): string {
  const { own, shared } = splitFields(shape);
  const names = own.map(([name, schema]) =>
    describeField(schema).required ? `**${code(name)}**` : code(name),
  );
  return [...names, ...shared].join(", ");
}

export function apiReference({ reports, actions }: Endpoints): string {
  const reportRows = reports.map(({ name, summary, input, formats, roles }) => [
    code(`/api/${name}`),
    plain(summary),
    namesOf(input.shape),
    formats.join(", "),
    roles.join(", "),
  ]);
  const actionRows = actions.map(({ name, summary, input, roles }) => [
    code(`/api/${name}`),
    plain(summary),
    input instanceof z.ZodObject ? namesOf(input.shape) : "See the OpenAPI file",
    roles.join(", "),
  ]);
  return [
    "## Reports",
    "Required parameters are bold. Roles apply on a server with accounts.",
    table(["GET", "Answers", "Parameters", "Formats", "Roles"], reportRows),
    "## Actions",
    table(["POST", "Does", "Body", "Roles"], actionRows),
    "## Range and filters",
    `${Object.keys(filterFields).map(code).join(", ")}. The first three are the range. They mean what [the flags of those names](cli.md#range-and-filters) do.`,
  ].join("\n\n");
}
