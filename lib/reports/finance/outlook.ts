import { charge } from "@/lib/finance/charge";
import { HISTORY_DAYS } from "@/lib/finance/forecast";
import { type Outlook, outlookOf } from "@/lib/finance/outlook";
import { later, wholeMonth } from "@/lib/finance/periods";
import { addDays, monthOf } from "@/lib/time/zone";
import { type Reading, termsOf } from "./pages";
import { byPlan, readUsage, sumUsage } from "./usage";

/** Days before the first log are unknown, and must not pass for days without spend. */
export async function readOutlook(reading: Reading, firstLog: string): Promise<Outlook> {
  const { sql, zone, today } = reading;
  const month = monthOf(today);
  const terms = termsOf(reading)(month);
  const by = byPlan(terms.settings);
  if (terms.settings.groups.length > 0 && !by.includes("project")) by.push("project");
  const usage = await readUsage(reading, wholeMonth(month), by);
  const since = later(firstLog, addDays(today, -HISTORY_DAYS));
  const recent = await sumUsage(sql, ["day", ...by], { since, until: today, zone });
  const book = charge(wholeMonth(month), usage, terms);
  return outlookOf(book, recent, terms, { since, today });
}
