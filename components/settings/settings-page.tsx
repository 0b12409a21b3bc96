"use client";

import { ChangesSettingsSection } from "@/components/changes/settings-section";
import { useReport } from "@/components/data/use-report";
import { useIsAdmin } from "@/components/data/use-session";
import { FinanceSettingsSection } from "@/components/finance/settings-section";
import { FlowSettingsSection } from "@/components/flow/settings-section";
import { SavingsSettingsSection } from "@/components/savings/settings-section";
import { Loaded } from "@/components/ui/loaded";
import { Answer, Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { countOf } from "@/lib/format/numbers";
import { leavesOf } from "@/lib/settings/tree";
import { GeneralSection } from "./general-section";
import { PricesSection } from "./prices-section";
import { RolesSection } from "./roles-section";

const TABS = [
  { value: "general", label: "General", content: <GeneralSection /> },
  { value: "prices", label: "Prices", content: <PricesSection /> },
  { value: "roles", label: "Roles", content: <RolesSection /> },
  { value: "savings", label: "Savings", content: <SavingsSettingsSection /> },
  { value: "changes", label: "Changes", content: <ChangesSettingsSection /> },
  { value: "flow", label: "Flow", content: <FlowSettingsSection /> },
  { value: "finance", label: "Finance", content: <FinanceSettingsSection /> },
];

export function SettingsPage() {
  const config = useReport("config");
  const isAdmin = useIsAdmin();
  return (
    <Page title="Settings">
      <Loaded query={config}>
        {({ user }) => {
          const changed = leavesOf(user).filter(({ path }) => path.length > 0).length;
          return (
            <>
              <Answer>
                {changed === 0 ? (
                  "Every setting has its default."
                ) : (
                  <>
                    <strong>{countOf(changed, "value")}</strong> set; the rest are defaults.
                  </>
                )}{" "}
                {isAdmin === false
                  ? "Changing them takes an admin."
                  : "An edit saves at once, and applies to past figures outside closed months."}
              </Answer>
              <Tabs label="Settings" tabs={TABS} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
