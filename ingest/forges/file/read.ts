import type { ChangePatch } from "@/lib/changes/merge";
import { isUserError } from "@/lib/errors/user-error";
import { decodeText } from "@/lib/format/decode-text";
import { noteOf } from "@/lib/tables/columns";
import { type DateOrder, dateOrderOf, dependsOnOrder, instantReader } from "@/lib/tables/instants";
import { openTable } from "@/lib/tables/read-table";
import { unreadSheets } from "@/lib/tables/unread-sheets";
import { DATE_FIELDS, FIELDS, type Field } from "./fields";
import { jsonEntries, type PlacedEntry } from "./json-entries";
import { patchOf } from "./patch";

export interface FileOptions {
  repo?: string;
  dates?: DateOrder;
  /** For times that name no zone. */
  zone: string;
  now: number;
}

export interface RowProblem {
  place: string;
  reason: string;
}

export interface ChangesFile {
  /** Each with its place in the file. */
  patches: Map<ChangePatch, string>;
  problems: RowProblem[];
  warnings: string[];
}

interface Entries {
  each(visit: (entry: PlacedEntry) => void): void;
  headings: Partial<Record<Field, string>>;
  ignoredHeadings: string[];
  ignoredSheets: string[];
  mayUseDecimalComma: boolean;
}

/** Comments, and the fence around JSON that was pasted from a chat. */
const withoutAsides = (text: string) => text.replace(/(?<=^|\n)[ \t]*(```|\/\/).*/g, "");

async function entriesOf(bytes: Uint8Array): Promise<Entries> {
  if (/^\s*(\{|\[\s*([[{\]]|$))/.test(withoutAsides(decodeText(bytes.subarray(0, 4096))))) {
    const entries = jsonEntries(withoutAsides(decodeText(bytes)));
    return {
      each: (visit) => entries.forEach(visit),
      headings: {},
      ignoredHeadings: [],
      ignoredSheets: [],
      mayUseDecimalComma: false,
    };
  }
  const { eachRow, ...table } = await openTable(bytes, {
    columns: FIELDS,
    required: [
      ["number", "url"],
      ["createdAt", "reviewMinutes", "reworkMinutes", "authorMinutes", "incidentAt"],
    ],
  });
  return {
    ...table,
    each: (visit) =>
      eachRow(({ line, cells, problem }) =>
        visit({ place: `line ${line}`, entry: cells, problem }),
      ),
  };
}

/** What must be known of the whole file before a row of it is read. */
function survey(file: Entries) {
  const dates: unknown[] = [];
  let saysHowItEnded = false;
  file.each(({ entry }) => {
    for (const field of DATE_FIELDS) if (dependsOnOrder(entry[field])) dates.push(entry[field]);
    saysHowItEnded ||= "mergedAt" in entry || "state" in entry;
  });
  return { dates, saysHowItEnded };
}

function warningsOf(
  { ignoredHeadings, ignoredSheets }: Entries,
  saysHowItEnded: boolean,
  patches: ChangePatch[],
): string[] {
  const warnings = unreadSheets(ignoredSheets);
  if (ignoredHeadings.length > 0) warnings.push(`Columns not read: ${ignoredHeadings.join(", ")}.`);
  if (!saysHowItEnded && patches.some((patch) => patch.createdAt !== undefined)) {
    warnings.push("The file has neither mergedAt nor state, so its new changes count as open.");
  }
  return warnings;
}

/** Reads JSON, CSV or XLSX, told apart by content. A bad row is a problem, and stops nothing. */
export async function readChangesFile(
  bytes: Uint8Array,
  options: FileOptions,
): Promise<ChangesFile> {
  const file = await entriesOf(bytes);
  const { dates, saysHowItEnded } = survey(file);
  const order = options.dates ?? dateOrderOf(dates);
  const local = instantReader(options.zone, order);
  const universal = instantReader("UTC", order);
  const inUtc = new Set<Field | undefined>(
    DATE_FIELDS.filter((field) => /^(utc|gmt)$/.test(noteOf(file.headings[field]) ?? "")),
  );
  const reading = {
    readInstant: (value: unknown, field?: Field) =>
      (inUtc.has(field) ? universal : local).read(value),
    mayUseDecimalComma: file.mayUseDecimalComma,
    now: options.now,
    repo: options.repo,
  };

  const patches = new Map<ChangePatch, string>();
  const problems: RowProblem[] = [];
  file.each(({ place, entry, problem }) => {
    try {
      if (problem) problems.push({ place, reason: problem });
      else patches.set(patchOf(entry, reading), place);
    } catch (error) {
      if (!isUserError(error)) throw error;
      problems.push({ place, reason: error.message });
    }
  });
  const warnings = warningsOf(file, saysHowItEnded, [...patches.keys()]);
  if (local.usedZone)
    warnings.push(`Times with no zone were read in ${options.zone}; --tz names another.`);
  return { patches, problems, warnings };
}
