import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { sourceLabel } from "@/lib/finance/wording";
import { useMayEdit } from "../use-may-edit";
import { ApiDialog } from "./api-dialog";
import type { BillingProps } from "./billing";
import { CurrencyDialog } from "./currency-dialog";
import { PlanDialog } from "./plan-dialog";

/** Logs do not say how their usage is billed, so the page asks until it has been told. */
export function BillingQuestion({ billing }: BillingProps) {
  const open = billing.sources.filter(({ isAnswered }) => !isAnswered);
  const mayEdit = useMayEdit();
  if (open.length === 0 || !mayEdit) return null;
  const currency = <Button small>Currency: {billing.settings.currency}</Button>;
  return (
    <Card
      title="How is each source billed?"
      description="Logs show what was used, but not what you pay for it. Until you answer, paid is assumed to be the API price."
      actions={<CurrencyDialog billing={billing} trigger={currency} />}
      className="border-accent"
    >
      <ul className="grid gap-x-8 gap-y-2 md:grid-cols-2 xl:grid-cols-3">
        {open.map(({ source }) => {
          const label = sourceLabel(source);
          const answer = (text: string) => <Button aria-label={`${label}: ${text}`}>{text}</Button>;
          return (
            <li key={source} className="flex flex-wrap items-center gap-2">
              <span className="w-22 font-medium">{label}</span>
              <PlanDialog billing={billing} source={source} trigger={answer("On a plan")} />
              <ApiDialog billing={billing} source={source} trigger={answer("By the token")} />
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
