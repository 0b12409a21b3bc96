import type { Settings } from "@/lib/settings/schema";
import type { Store } from "./store";

/** What every report and action is given. */
export interface Context {
  store: Store;
  settings: Settings;
  now: number;
}
