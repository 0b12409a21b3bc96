import type * as z from "zod";
import type { Context } from "@/lib/store/context";
import type { AccountRole } from "@/lib/team/account";

/** One write that a user can make. Its caller brings the ledger up to date afterwards. */
export interface Action<Input extends z.ZodType = z.ZodType, Result = unknown> {
  summary: string;
  /** Who may do it besides admins, on a server with accounts. */
  alsoFor: AccountRole[];
  input: Input;
  run(context: Context, input: z.output<Input>): Promise<Result>;
}

export function defineAction<Input extends z.ZodType, Result>(
  action: Action<Input, Result>,
): Action<Input, Result> {
  return action;
}
