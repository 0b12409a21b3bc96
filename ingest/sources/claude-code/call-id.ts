import { contextOf, type Tokens } from "@/lib/ledger/tokens";
import type { Row } from "./row";

/** Some relays give every response one word for an id. */
const PLAIN_WORD = /^[a-z-]{1,12}$/i;

/** The id of a call that has no request id to tell it from others. */
export function relayedCallId(logged: string, tokens: Tokens, row: Row): string {
  if (!PLAIN_WORD.test(logged)) return logged;
  const { id, parent, forkOf } = row.thread.header;
  // A worker's calls are repeated only in progress records, which show just some of their lines.
  if (parent !== undefined && !forkOf) return `${logged} ${id}`;
  // Any other call is named by its first line, which keeps its uuid in a copy.
  const { state } = row;
  const context = contextOf(tokens);
  const last = state.relayedCall;
  const firstLine =
    last && (last.context === 0 || last.context === context) ? last.firstLine : row.id;
  state.relayedCall = { firstLine, context };
  return `${logged} ${firstLine}`;
}
