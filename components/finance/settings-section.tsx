import { useReport } from "@/components/data/use-report";
import { Loaded } from "@/components/ui/loaded";
import { BillingSettings } from "./billing/billing-settings";
import { BudgetsCard } from "./billing/budgets-card";
import { GroupsCard } from "./billing/groups-card";

/** The finance tab of Settings. */
export function FinanceSettingsSection() {
  return (
    <Loaded query={useReport("finance/billing")}>
      {(billing) => (
        <>
          <BillingSettings billing={billing} />
          <GroupsCard billing={billing} />
          <BudgetsCard billing={billing} />
        </>
      )}
    </Loaded>
  );
}
