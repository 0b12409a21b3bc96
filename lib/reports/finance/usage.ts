import type { Book, Usage } from "@/lib/finance/book";
import { type Span, splitAtPlans } from "@/lib/finance/periods";
import { sameName } from "@/lib/finance/plans";
import type { FinanceSettings } from "@/lib/finance/settings";
import type { SpendFilter } from "@/lib/ledger/spend";
import { sumSpend } from "@/lib/store/spend";
import type { Sql } from "@/lib/store/store";
import type { Reading } from "./pages";

/** These decide what is paid. Models and roles only split it further, in many times the rows. */
export const BY_PROJECT = ["source", "person", "project"] as const;
export const BY_LINE = [...BY_PROJECT, "model", "role"] as const;

export type UsageDimension = (typeof BY_LINE)[number];

/** The least that tells which plan covers some usage. In a team it is a fraction of the rows. */
export function byPlan({ plans }: Pick<FinanceSettings, "plans">): UsageDimension[] {
  return [
    "source",
    ...(plans.some(({ person }) => person) ? (["person"] as const) : []),
    ...(plans.some(({ projects }) => projects.length > 0) ? (["project"] as const) : []),
  ];
}

/** Spend that may not be split by person or project, which then read as empty. */
export async function sumUsage(
  sql: Sql,
  by: readonly (UsageDimension | "day")[],
  filter: SpendFilter & Span,
): Promise<Usage[]> {
  const rows = await sumSpend(sql, by, filter);
  for (const row of rows) {
    row.person ??= "";
    row.project ??= "";
    row.day ??= filter.since;
  }
  return rows;
}

/**
 * The usage of a span within one month. A whole month is quick to sum, so it is cut into stretches
 * only for the people whose plan starts or ends in it.
 */
export async function readUsage(
  { sql, settings, zone }: Reading,
  span: Span,
  by: readonly UsageDimension[],
): Promise<Usage[]> {
  const read = ({ since, until }: Span, person?: string[]) =>
    sumUsage(sql, by, { since, until, zone, person });
  const changing = settings.finance.plans.filter((plan) => splitAtPlans(span, [plan]).length > 1);
  const isCutForAll = changing.some(({ person }) => person === undefined);
  const whole = isCutForAll ? [] : await read(span);
  const people = [...new Set(whole.map(({ person }) => person))];
  const cut = people.filter((name) => changing.some(({ person = "" }) => sameName(person, name)));
  if (!isCutForAll && cut.length === 0) return whole;

  const stretches = [whole.filter(({ person }) => !cut.includes(person))];
  for (const stretch of splitAtPlans(span, changing)) stretches.push(await read(stretch, cut));
  return stretches.flat();
}

/** Where lines are not split by model, the ledger is asked. */
export async function unpricedModelsIn(sql: Sql, { since, until, timeZone: zone, lines }: Book) {
  const unpriced = lines.filter(({ unpricedCalls }) => unpricedCalls > 0);
  if (unpriced.every(({ model }) => model)) return unpriced.map(({ model }) => model);
  const project = [...new Set(unpriced.map((line) => line.project))];
  const spend = await sumSpend(sql, ["model"], { since, until, zone, project });
  return spend.filter(({ unpricedCalls }) => unpricedCalls > 0).map(({ model }) => model);
}
