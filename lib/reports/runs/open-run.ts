import * as z from "zod";
import { UserError } from "@/lib/errors/user-error";
import type { RunTrace, ThreadTrace } from "@/lib/ledger/trace";
import { parseRanges } from "@/lib/runs/address";
import { shortThreadId } from "@/lib/runs/names";
import type { Context } from "@/lib/store/context";
import { findRunIds } from "@/lib/store/runs";
import { loadRun } from "@/lib/store/traces";

export const runField = z.string().trim().min(1).describe("A run's id, or the start of it");

export const threadField = z.string().trim().min(1).describe("A thread's id, or the start of it");

export const callsField = z.string().transform((text, context) => {
  const ranges = parseRanges(text);
  if (ranges) return ranges;
  context.addIssue("Use call numbers such as 12-30,41");
  return z.NEVER;
});

export async function openRun(context: Context, start: string): Promise<RunTrace> {
  const [id, ...others] = await findRunIds(context.store.sql, start);
  if (others.length > 0) {
    throw new UserError(`Several runs start with ${start}, such as ${id} and ${others[0]}`);
  }
  const run = id === undefined ? undefined : await loadRun(context, id);
  if (!run) throw new UserError(`There is no run ${start}`, "not-found");
  return run;
}

/** With no id, the main thread, or the first one if that is missing. */
export function findThread({ id, threads }: RunTrace, start?: string): ThreadTrace {
  const exact =
    start === undefined ? threads[0] : threads.find(({ header }) => header.id === start);
  if (exact) return exact;
  const [thread, ...others] = threads.filter(({ header }) =>
    shortThreadId(header.id).startsWith(shortThreadId(start ?? "")),
  );
  if (!thread) throw new UserError(`Run ${id} has no thread ${start}`, "not-found");
  if (others.length > 0) throw new UserError(`Several threads of run ${id} start with ${start}`);
  return thread;
}
