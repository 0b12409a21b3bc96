import type { Account } from "./account";

/** What `GET /api/session` tells a page about the server and who is looking. */
export interface Session {
  /** Whether people must sign in. Without accounts, the viewer may do everything. */
  accounts: boolean;
  account: Account | null;
  /** The data is generated. */
  isDemo: boolean;
  /** `POST /api/demo` will start the demo and give its address. */
  offersDemo: boolean;
}
