import { charge } from "@/lib/finance/charge";
import { HISTORY_DAYS } from "@/lib/finance/forecast";
import { type Outlook, outlookOf } from "@/lib/finance/outlook";
import { later, wholeMonth } from "@/lib/finance/periods";
import { sumSpend } from "@/lib/store/spend";
import { addDays, monthOf } from "@/lib/time/zone";
import { type Reading, readUsage, termsOf } from "./pages";

/** Days before the first log are unknown, and must not pass for days without spend. */
export async function readOutlook(reading: Reading, firstLog: string): Promise<Outlook> {
  const { sql, zone, today } = reading;
  const month = monthOf(today);
  const terms = termsOf(reading)(month);
  const usage = await readUsage(reading, wholeMonth(month));
  const since = later(firstLog, addDays(today, -HISTORY_DAYS));
  const by = ["day", "source", "person", "project"] as const;
  const recent = await sumSpend(sql, by, { since, until: today, zone });
  const book = charge(wholeMonth(month), usage.get(month) ?? [], terms);
  return outlookOf(book, recent, terms, { since, today });
}
