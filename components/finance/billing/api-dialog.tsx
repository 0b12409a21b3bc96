import type { ReactElement } from "react";
import { TextField } from "@/components/ui/fields";
import { settingOfText, textOfSetting } from "@/components/ui/setting-text";
import { sourceLabel } from "@/lib/finance/wording";
import type { SourceName } from "@/lib/ledger/vocabulary";
import type { BillingProps } from "./billing";
import { SettingsDialog } from "./settings-dialog";

interface ApiDialogProps extends BillingProps {
  source: SourceName;
  trigger: ReactElement;
}

export function ApiDialog({ billing, source, trigger }: ApiDialogProps) {
  const { [source]: discount, ...others } = billing.settings.apiDiscount;
  return (
    <SettingsDialog
      title={`API billing for ${sourceLabel(source)}`}
      description="Usage that no plan covers is paid by the token, at list prices less this discount."
      trigger={trigger}
      removal={
        discount === undefined
          ? undefined
          : {
              change: { apiDiscount: others },
              name: `API billing for ${sourceLabel(source)}`,
              consequence: "List prices are assumed again, outside closed months.",
            }
      }
      changeOf={({ percent = "" }) => ({
        apiDiscount: { ...others, [source]: settingOfText(percent, "percent") ?? 0 },
      })}
    >
      <TextField
        label="Discount (%)"
        name="percent"
        type="number"
        min={0}
        max={100}
        defaultValue={textOfSetting(discount ?? 0, "percent")}
      />
    </SettingsDialog>
  );
}
