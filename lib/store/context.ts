import type { Settings } from "@/lib/settings/schema";
import { readSettings } from "./settings";
import type { Store } from "./store";

/** What every report and action is given. */
export interface Context {
  store: Store;
  settings: Settings;
  now: number;
}

export async function readContext(store: Store): Promise<Context> {
  return { store, settings: await readSettings(store.sql), now: Date.now() };
}
