import type * as z from "zod";
import { UserError } from "@/lib/errors/user-error";
import type { Download, Report } from "./define";

/** The forms in which a report can be saved. */
export function formatsOf(report: Report): string[] {
  return [
    ...new Set(["json", ...(report.table ? ["csv"] : []), ...Object.keys(report.downloads ?? {})]),
  ];
}

export function checkFormat(report: Report, format: string): void {
  const formats = formatsOf(report);
  if (!formats.includes(format)) throw new UserError(`format: Use one of ${formats.join(", ")}`);
}

/** A report's result as a file, in a format that `checkFormat` has passed. */
export async function downloadOf(
  report: Report,
  {
    name,
    format,
    input,
    result,
  }: { name: string; format: string; input: z.output<Report["input"]>; result: unknown },
): Promise<Download> {
  const own = report.downloads?.[format];
  if (own) return own.make(result);
  const fileName = `${name}.${format}`;
  if (format === "csv" && report.table) {
    const { csvOf } = await import("@/lib/format/csv");
    return {
      fileName,
      contentType: "text/csv; charset=utf-8",
      body: csvOf(report.table(result, input)),
    };
  }
  return {
    fileName,
    contentType: "application/json",
    body: `${JSON.stringify(result, null, 2)}\n`,
  };
}
