import type { Logger } from "pino";
import type { Store } from "@/lib/store/store";

/** What the process that listens shares with the route handlers, which Next bundles apart. */
export interface Running {
  store: Store;
  log: Logger;
  /** Whether callers must sign in. */
  accounts: boolean;
  /** Whether the store holds generated data. */
  isDemo: boolean;
  /** Starts the demo beside this server, and gives its address. */
  startDemo?(): Promise<string>;
}

const shared = globalThis as { outlay?: Running };

export function share(running: Running): void {
  shared.outlay = running;
}

export function running(): Running {
  if (!shared.outlay) throw new Error("Start the dashboard with `outlay serve` or `npm run dev`");
  return shared.outlay;
}
