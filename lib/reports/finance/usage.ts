import type { Usage } from "@/lib/finance/book";
import { type Span, splitAtPlans } from "@/lib/finance/periods";
import { sameName } from "@/lib/finance/plans";
import { sumSpend } from "@/lib/store/spend";
import type { Reading } from "./pages";

/** These decide what is paid. Models and roles only split it further, in many times the rows. */
export const BY_PROJECT = ["source", "person", "project"] as const;
export const BY_LINE = [...BY_PROJECT, "model", "role"] as const;

/**
 * The usage of a span within one month. A whole month is quick to sum, so it is cut into stretches
 * only for the people whose plan starts or ends in it.
 */
export async function readUsage(
  { sql, settings, zone }: Reading,
  span: Span,
  by: typeof BY_PROJECT | typeof BY_LINE,
): Promise<Usage[]> {
  const read = async ({ since, until }: Span, person?: string[]) => {
    const rows = await sumSpend(sql, by, { since, until, zone, person });
    return rows.map((row) => Object.assign(row, { day: since }));
  };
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
