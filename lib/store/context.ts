import type { SourceName } from "@/lib/ledger/vocabulary";
import type { Settings } from "@/lib/settings/schema";
import type { Account } from "@/lib/team/account";
import { readSettings } from "./settings";
import type { Store } from "./store";

/** What every report and action is given. */
export interface Context {
  store: Store;
  settings: Settings;
  now: number;
  /** Who is asking, on a server with accounts. */
  account?: Account;
  /** The store holds generated data. */
  isDemo?: boolean;
  /** Where the agents would keep their logs, when Outlay runs on the user's own machine. */
  agentFolders?(): Promise<{ source: SourceName; path: string; exists: boolean }[]>;
}

export async function readContext(store: Store): Promise<Context> {
  return { store, settings: await readSettings(store.sql), now: Date.now() };
}
