import { ROLES } from "@/lib/ledger/vocabulary";
import type { LinkRow } from "@/lib/store/links/spend";
import { QUARTER_HOUR } from "@/lib/time/zone";

const sumOf = (rows: LinkRow[], measure: "usd" | "calls" | "unpricedCalls") =>
  rows.reduce((sum, row) => sum + row[measure], 0);

export function rolesOf(rows: LinkRow[]) {
  return ROLES.map((role) => ({ role, rows: rows.filter((row) => row.role === role) }))
    .filter((group) => group.rows.length > 0)
    .map(({ role, rows }) => ({ role, usd: sumOf(rows, "usd"), calls: sumOf(rows, "calls") }));
}

/** The rows of each run, or of each change, as one: its cost, its roles and why it is linked. */
export function linkGroups(all: LinkRow[], by: "run" | "change") {
  return [...new Set(all.map((row) => row[by]))].map((key) => {
    const rows = all.filter((row) => row[by] === key);
    const { family, run, change, title, project, repo, person, startedAt, endedAt } =
      rows[0] as LinkRow;
    const rules = [...new Set(rows.flatMap((row) => row.rule || []))];
    const callsBy = (rule: string) =>
      sumOf(
        rows.filter((row) => row.rule === rule),
        "calls",
      );
    return {
      family,
      run,
      change,
      title,
      project,
      repo,
      person,
      usd: sumOf(rows, "usd"),
      calls: sumOf(rows, "calls"),
      unpricedCalls: sumOf(rows, "unpricedCalls"),
      // The ledger knows times to the quarter hour.
      since: Math.max(startedAt, Math.min(...rows.map((row) => row.firstQuarter))),
      until: Math.min(endedAt, Math.max(...rows.map((row) => row.lastQuarter)) + QUARTER_HOUR),
      branches: [...new Set(rows.flatMap((row) => row.branch || []))],
      evidence: rules.map((rule) => ({ rule, calls: callsBy(rule) })),
      roles: rolesOf(rows),
    };
  });
}
export type LinkGroup = ReturnType<typeof linkGroups>[number];
