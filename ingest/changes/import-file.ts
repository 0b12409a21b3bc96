import * as z from "zod";
import { readChangesFile } from "@/ingest/forges/file/read";
import { changeKey } from "@/lib/changes/change";
import { repoName } from "@/lib/changes/repo";
import { UserError } from "@/lib/errors/user-error";
import { zoneOf } from "@/lib/reports/fields";
import { writeChanges } from "@/lib/store/changes/write";
import type { Context } from "@/lib/store/context";
import { DATE_ORDERS } from "@/lib/tables/instants";
import { typedZone } from "@/lib/time/zone-schema";
import { earlyIncidents, replacedValues } from "./uncounted";

export const MOST_FILE_MEBIBYTES = 256;
const MOST_PROBLEMS_NAMED = 100;

export const fileOptions = z.object({
  repo: repoName.optional().describe("owner/name, for rows that have no URL or repo"),
  dates: z.enum(DATE_ORDERS).optional().describe("How to read a date such as 03/04/2026"),
  tz: typedZone.optional().describe("The zone of times that name none"),
});

export interface FileImport {
  added: number;
  updated: number;
  unchanged: number;
  skipped: number;
  repos: string[];
  /** The first hundred rows that were skipped, each as `line 7: why`. */
  problems: string[];
  warnings: string[];
}

/** Imports JSON, CSV or XLSX. A file of which no row can be read is refused. */
export async function importChangesFile(
  context: Context,
  bytes: Uint8Array,
  options: z.output<typeof fileOptions>,
): Promise<FileImport> {
  const file = await readChangesFile(bytes, {
    ...options,
    zone: zoneOf(context, options),
    now: context.now,
  });
  const patches = [...file.patches.keys()];
  const { orphans, ...counts } = await writeChanges(context.store, patches, context);
  const problems = [
    ...file.problems.map(({ place, reason }) => `${place}: ${reason}`),
    ...orphans.map(
      (patch) =>
        `${file.patches.get(patch)}: ${changeKey(patch)} is not known yet, and has no createdAt`,
    ),
  ];
  if (patches.length === orphans.length) {
    const opening = problems.length > 0 ? "No change could be read." : "The file has no changes.";
    throw new UserError([opening, ...problems.slice(0, 10)].join("\n"));
  }
  const uncounted = replacedValues(file.patches).concat(
    await earlyIncidents(context.store.sql, file.patches),
  );
  return {
    ...counts,
    skipped: problems.length,
    repos: [...new Set(patches.map((patch) => patch.repo))].sort(),
    problems: problems.slice(0, MOST_PROBLEMS_NAMED),
    warnings: [...file.warnings, ...uncounted.slice(0, MOST_PROBLEMS_NAMED)],
  };
}
