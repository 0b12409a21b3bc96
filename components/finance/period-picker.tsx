import { DaysMenu } from "@/components/filters/days-menu";
import { formatMonth, formatRange } from "@/lib/format/dates";
import type { Period, PeriodState } from "./use-period";

function choicesOf(months: readonly string[]): { label: string; period: Period }[] {
  const years = [...new Set(months.map((month) => month.slice(0, 4)))].reverse();
  const yearAgo = months.at(-12);
  return [
    ...(yearAgo ? [{ label: "Last 12 months", period: { since: `${yearAgo}-01` } }] : []),
    { label: "All time", period: yearAgo ? { since: `${months[0]}-01` } : {} },
    ...years.map((year, index) => ({
      label: year,
      // The present year stops at today.
      period: { since: `${year}-01-01`, until: index === 0 ? undefined : `${year}-12-31` },
    })),
    ...months.toReversed().map((month) => ({ label: formatMonth(month), period: { month } })),
  ];
}

export function PeriodPicker({ months, state }: { months: string[]; state: PeriodState }) {
  const { period, setPeriod } = state;
  const choices = choicesOf(months);
  const chosen = choices.find((each) => JSON.stringify(each.period) === JSON.stringify(period));
  const own = period.month ? formatMonth(period.month) : formatRange(period.since, period.until);
  const label = chosen?.label ?? own.replace(/^./, (letter) => letter.toUpperCase());
  return (
    <DaysMenu
      name="Period"
      label={label}
      choices={choices.map((choice) => ({
        label: choice.label,
        isChosen: choice === chosen,
        choose: () => setPeriod(choice.period),
      }))}
      className="max-h-64 overflow-y-auto"
      range={period}
      setRange={setPeriod}
    />
  );
}
