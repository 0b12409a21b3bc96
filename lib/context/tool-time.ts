import type { Item } from "@/lib/ledger/trace";

const ASKS_A_PERSON =
  /^(?:AskUserQuestion|(?:Enter|Exit)PlanMode|request_user_input|ask_user|question)$/;

/**
 * Whether the wait for this item was a tool's work. A read, search or edit takes moments, so a long
 * wait for one was for a person's permission.
 */
export function isAwaitedWork({ block, use, tool }: Item): boolean {
  if (block?.kind !== "tool-result") return false;
  return use?.action ? use.action === "dispatch" : !ASKS_A_PERSON.test(tool);
}
