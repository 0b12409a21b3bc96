import { writeFileSync } from "node:fs";
import * as z from "zod";
import { fileFailure } from "@/cli/frame/file-failure";
import { UserError } from "@/lib/errors/user-error";
import { harmless } from "@/lib/format/harmless";
import type { Download, Report } from "@/lib/reports/define";
import { checkFormat, formatsOf } from "@/lib/reports/download";
import { toggle } from "@/lib/reports/fields";
import { warn } from "./print";

/** Other programs go by these, and would fail on a file in another form. */
const TELLING_ENDINGS = ["json", "csv", "xlsx", "html"];

export const jsonField = toggle.describe("Print JSON");

export interface OutputChoice {
  json?: boolean;
  csv?: boolean;
  format?: string;
  out?: string;
}

/** The flags that choose a report's form. */
export function outputFields(report: Report): z.core.$ZodShape {
  const formats = formatsOf(report).join(", ");
  return {
    json: jsonField,
    ...(report.table && { csv: toggle.describe("Print CSV") }),
    ...(report.downloads && { format: z.string().optional().describe(`One of ${formats}`) }),
    out: z.string().optional().describe("Write the result to this file"),
  };
}

/** Undefined means the table. With `--out` alone, the file's ending chooses. */
export function chosenFormat(
  report: Report,
  { json, csv, format, out }: OutputChoice,
): string | undefined {
  const chosen = [json && "json", csv && "csv", format].filter((name) => typeof name === "string");
  if (chosen.length > 1) throw new UserError(`Choose one form, not ${chosen.join(" and ")}`);
  const ending = out?.split(".").at(-1)?.toLowerCase();
  const name = chosen[0] ?? ending;
  const formats = formatsOf(report);
  if (chosen.length === 0 && name !== undefined && !formats.includes(name)) {
    throw new UserError(`Cannot write ${out}: end its name in one of .${formats.join(", .")}`);
  }
  if (name === undefined) return undefined;
  checkFormat(report, name);
  const fitting = name === "focus" ? "csv" : name;
  if (ending && ending !== fitting && TELLING_ENDINGS.includes(ending)) {
    throw new UserError(`Cannot write ${name} to ${out}: end its name in .${fitting}`);
  }
  return name;
}

/** To the file, else to stdout. Bytes that would garble a terminal go to a new file. */
export function deliver({ body, fileName }: Download, out: string | undefined): void {
  if (out === undefined && (typeof body === "string" || !process.stdout.isTTY)) {
    const lines = typeof body === "string" && body.split("\r\n").map(harmless).join("\r\n");
    process.stdout.write(lines === false ? body : lines);
    return;
  }
  try {
    writeFileSync(out ?? fileName, body, { mode: 0o600, flag: out === undefined ? "wx" : "w" });
  } catch (error) {
    throw fileFailure("write", out ?? fileName, error);
  }
  warn(`Wrote ${out ?? fileName}`);
}
