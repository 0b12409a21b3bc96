import { SlidersHorizontal } from "lucide-react";
import { useIsAdmin } from "@/components/data/use-session";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { FieldGrid } from "@/components/ui/fields";
import { SettingField } from "@/components/ui/setting-field";
import { ORIGIN_LABELS } from "@/lib/changes/labels";

const GROUPS: Record<string, [path: string, label: string, kind?: "percent"][]> = {
  "Time and delay": [
    ["hourlyRate", "Hourly rate ($)"],
    ["reworkMinutesPerRound", "Rework round (min)"],
    ["delayPerDay", "Delay ($ a day)"],
    ["maxDelayDays", "Most days of delay"],
  ],
  Risk: [
    ["incidentProbability.contained", "Chance, contained (%)", "percent"],
    ["incidentProbability.wide", "Chance, wide (%)", "percent"],
    ["incidentLoss", "Incident loss ($)"],
  ],
  "One reviewer's round, where no minutes are logged": [
    ["review.baseMinutes", "Base (min)"],
    ["review.linesPerHour", "Lines an hour"],
    ["review.laterRoundShare", "Read again (%)", "percent"],
    ["review.maxMinutes", "At most (min)"],
  ],
  "A person's minutes writing a change, by origin": Object.entries(ORIGIN_LABELS).map(
    ([origin, label]) => [`authorMinutes.${origin}`, label],
  ),
};

export const ASSUMPTIONS_NOTE =
  "The defaults are only examples. Each field saves itself, and every cost follows at once.";

export function AssumptionFields() {
  return (
    <>
      {Object.entries(GROUPS).map(([legend, fields]) => (
        <fieldset key={legend} className="min-w-0">
          <legend className="mb-2 text-muted">{legend}</legend>
          <FieldGrid>
            {fields.map(([path, label, kind]) => (
              <SettingField
                key={path}
                path={`cost.${path}`}
                label={label}
                kind={kind}
                placeholder={path.startsWith("authorMinutes") ? "Left out" : undefined}
              />
            ))}
          </FieldGrid>
        </fieldset>
      ))}
      <SettingField path="cost.confirmed" kind="toggle" label="These figures are right for us" />
    </>
  );
}

export function AssumptionsButton({ label = "Edit assumptions" }: { label?: string }) {
  if (!useIsAdmin()) return null;
  const trigger = (
    <Button small icon={SlidersHorizontal}>
      {label}
    </Button>
  );
  return (
    <Dialog title="Cost assumptions" description={ASSUMPTIONS_NOTE} trigger={trigger}>
      <AssumptionFields />
    </Dialog>
  );
}
