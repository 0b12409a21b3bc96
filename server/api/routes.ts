import type { Audience } from "@/lib/reports/define";
import { changePassword, checkLink, join, signIn, signOut } from "@/server/accounts/passwords";
import { describeSession } from "@/server/accounts/session";
import { answerDemo } from "@/server/demo";
import type { Handler } from "@/server/service";
import { answerChangesFile, answerSync } from "./changes";
import { answerHoldings, answerPush } from "./push";
import { answerUpload } from "./upload";

export interface Route {
  /** Who may call: an audience of accounts, the holder of a push token, or anyone at all. */
  access: Audience | "push" | "anyone";
  handle: Handler;
}

/** By method and path under `/api`. Any other `GET` is a report, and any other `POST` an action. */
export const routes: Record<string, Route> = {
  // Every request reads the settings first, so this is a 503 while the database is away.
  "GET health": { access: "anyone", handle: () => ({ status: "ok" }) },
  "GET session": { access: "anyone", handle: describeSession },
  "POST sign-in": { access: "anyone", handle: signIn },
  "POST sign-out": { access: "anyone", handle: signOut },
  "POST join": { access: "anyone", handle: join },
  "POST join/check": { access: "anyone", handle: checkLink },
  "POST password": { access: "finance", handle: changePassword },
  "POST ingest": { access: "member", handle: answerUpload },
  "POST changes/import": { access: "member", handle: answerChangesFile },
  "POST changes/sync": { access: "admin", handle: answerSync },
  "GET push": { access: "push", handle: answerHoldings },
  "POST push": { access: "push", handle: answerPush },
  "POST demo": { access: "admin", handle: answerDemo },
};
