import { SlidersHorizontal } from "lucide-react";
import { useIsAdmin } from "@/components/data/use-session";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { FieldGrid } from "@/components/ui/fields";
import { SettingField } from "@/components/ui/setting-field";
import { ORIGIN_LABELS } from "@/lib/changes/labels";
import { ASSUMPTIONS } from "@/lib/pilot/assumptions";
import { fieldOf } from "./assumption-field";

/** The assumptions whose keys start in one of these ways. */
const fieldsUnder = (...starts: string[]) =>
  ASSUMPTIONS.filter(({ key }) => starts.some((start) => key.startsWith(start))).map(fieldOf);

const GROUPS: Record<string, ReturnType<typeof fieldOf>[]> = {
  "Time and delay": fieldsUnder("hourlyRate", "rework", "delay", "maxDelay"),
  Risk: fieldsUnder("incident"),
  "One reviewer's round, where no minutes are logged": fieldsUnder("review."),
  "A person's minutes writing a change, by origin": Object.entries(ORIGIN_LABELS).map(
    ([origin, label]) => fieldOf({ key: `authorMinutes.${origin}`, label, format: "decimal" }),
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
            {fields.map(({ key, label, kind, optional }) => (
              <SettingField
                key={key}
                path={key}
                label={label}
                kind={kind}
                placeholder={optional ? "Left out" : undefined}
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
