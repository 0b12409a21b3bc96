import { withQuery } from "@/components/data/request";
import { Stat, Stats } from "@/components/ui/stat";
import { knownPaid, knownSpend } from "@/lib/finance/figures";
import type { Statement } from "@/lib/finance/statement";
import { FINANCE_TERMS } from "@/lib/finance/wording";
import { formatMoney } from "@/lib/format/numbers";
import { Lead } from "./lead";

export function Headline({ statement }: { statement: Statement }) {
  const { total, currency, since, until, months, bridge, group } = statement;
  const money = { format: "money", currency } as const;
  const [month] = months;
  const hasEnded = months.length === 1 && month?.state !== "running";
  const before = hasEnded ? bridge?.before : undefined;
  const adjustment = months.length === 1 ? month?.adjustment?.paid : 0;
  const paidNote = adjustment
    ? `Adjustment since closing: ${formatMoney(adjustment, currency)}`
    : `${formatMoney(total.fees, currency)} of it plan fees`;
  const perSeat = `Estimated; ${formatMoney(total.annualisedPerSeat, currency)} a seat`;
  return (
    <>
      <Lead statement={statement} />
      <Stats>
        <Stat
          {...FINANCE_TERMS.apiEquivalent}
          {...money}
          value={knownSpend(total)}
          previous={before?.apiEquivalent}
          href={group ? undefined : withQuery("/spend", { since, until })}
        />
        <Stat
          {...FINANCE_TERMS.paid}
          {...money}
          value={knownPaid(total)}
          previous={before?.paid}
          basis={total.assumed > 0 ? "assumed" : undefined}
          note={total.fees > 0 || adjustment ? paidNote : undefined}
        />
        <Stat
          {...FINANCE_TERMS.multiple}
          format="multiple"
          value={total.multiple}
          previous={before?.multiple}
        />
        {total.fees > 0 && !group && (
          <>
            <Stat
              {...FINANCE_TERMS.exposure}
              {...money}
              value={total.exposure}
              previous={before?.exposure}
              note="if plans ended"
            />
            <Stat
              {...FINANCE_TERMS.annualised}
              {...money}
              value={total.annualised}
              note={total.annualisedPerSeat === null ? undefined : perSeat}
            />
          </>
        )}
        {total.shareOfSalary !== null && (
          <Stat
            {...FINANCE_TERMS.shareOfSalary}
            format="percent"
            value={total.shareOfSalary}
            basis="assumed"
          />
        )}
      </Stats>
    </>
  );
}
