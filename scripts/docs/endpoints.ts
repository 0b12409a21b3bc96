import { actions } from "@/lib/actions";
import type { Action } from "@/lib/actions/define";
import { reports } from "@/lib/reports";
import type { Report } from "@/lib/reports/define";
import { formatsOf } from "@/lib/reports/download";
import { ACCOUNT_ROLES } from "@/lib/team/account";
import { isInAudience } from "@/lib/team/permission";
import { loadAll } from "./loaded";

/** Every report and action, with the account roles that may call it. */
export async function loadEndpoints() {
  return {
    reports: (await loadAll<Report>(reports)).map((report) => ({
      ...report,
      roles: ACCOUNT_ROLES.filter((role) => isInAudience(role, report.audience)),
      formats: formatsOf(report),
    })),
    actions: (await loadAll<Action>(actions)).map((action) => ({
      ...action,
      roles: ["admin", ...action.alsoFor],
    })),
  };
}

export type Endpoints = Awaited<ReturnType<typeof loadEndpoints>>;
