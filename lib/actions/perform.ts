import type * as z from "zod";
import type { Context } from "@/lib/store/context";
import { audited } from "@/lib/store/team/audit";
import { auditDetail } from "@/lib/team/audit-detail";
import type { Action } from "./define";

/** Whoever acts without an account: at the command line, or on a server that has none. */
export const LOCAL_USER = "(local user)";

/** The same context, whose first write is entered in the audit log. */
export function auditedFor(context: Context, action: string, input: unknown): Context {
  const who = context.account?.email ?? LOCAL_USER;
  const entry = { at: context.now, who, action, detail: auditDetail(input) };
  return { ...context, store: audited(context.store, entry) };
}

/** Runs an action so that its write also says, in the audit log, who did what. */
export function perform<Input extends z.ZodType, Result>(
  action: Action<Input, Result>,
  context: Context,
  input: z.output<Input>,
): Promise<Result> {
  return action.run(auditedFor(context, action.summary, input), input);
}
