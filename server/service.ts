import type { Logger } from "pino";
import type { Context } from "@/lib/store/context";
import type { Auth } from "./accounts/auth";

/** What one server's routes work with. */
export interface Service extends Pick<Context, "store" | "isDemo" | "agentFolders"> {
  log: Logger;
  /** Present when callers must sign in. */
  auth?: Auth;
  /** Resolves once the ledger reflects every earlier write. It never rejects. */
  refreshLedger(): Promise<void>;
  /** Aborted when the server stops, which ends long work. */
  stopping?: AbortSignal;
  /** Starts the demo beside this server, and gives its address. */
  startDemo?(): Promise<string>;
}

/** A route's work. Anything but a `Response` is sent as JSON. */
export type Handler = (request: Request, context: Context & Service) => unknown;
export type Served = Parameters<Handler>[1];
