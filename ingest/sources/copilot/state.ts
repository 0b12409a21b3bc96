import type { CallEvent, Setup } from "@/lib/ledger/evidence";
import type { Tokens } from "@/lib/ledger/tokens";
import type { OpenUse, Tools } from "../cues/tools";
import type { Fields } from "../fields";
import type { Place, ThreadWriter } from "../source";

export interface Total {
  model: string;
  tokens: Tokens;
  requests: number;
}

/** What one pass over a file hands to the next. */
export interface State {
  session: string;
  folder?: string;
  repo?: string;
  setup: Setup;
  openUses: OpenUse[];
  /** Usage records whose message has not followed yet, by the provider's id for the call. */
  awaiting: { apiCall?: string; thread: string; call: Omit<CallEvent, "setup">; setup: Setup }[];
  hasUsageRecords?: boolean;
  /** The totals at the last shutdown, and what messages have accounted for since. */
  totals: Total[];
  sinceShutdown: Total[];
}

/** One event, with what is needed to read it. */
export interface Event {
  data: Fields;
  /** Its own id, which is unique across sessions. */
  name: string;
  id: number;
  at: number;
  thread: ThreadWriter;
  place: Place;
  tools: Tools;
  state: State;
}

export function initialState(session: string): State {
  return {
    session,
    setup: { model: "" },
    openUses: [],
    awaiting: [],
    totals: [],
    sinceShutdown: [],
  };
}
