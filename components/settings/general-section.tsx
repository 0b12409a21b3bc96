import { useReport } from "@/components/data/use-report";
import { useIsAdmin } from "@/components/data/use-session";
import { useSetting } from "@/components/data/use-setting";
import { useStatus } from "@/components/data/use-status";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { FieldGrid } from "@/components/ui/fields";
import { ErrorNotice } from "@/components/ui/notice";
import { SettingField } from "@/components/ui/setting-field";
import { TOKEN_TERMS } from "@/lib/format/labels";
import { UNIT_TERMS } from "@/lib/format/units";
import { TOKEN_CLASSES } from "@/lib/ledger/tokens";
import { isTree } from "@/lib/settings/tree";
import { SettingsFileCard } from "./settings-file-card";

function ZoneCard() {
  const { zone } = useStatus();
  const { isDefault } = useSetting("timeZone");
  // The zone in force may be an older name that the browser does not list.
  const zones = [...new Set(["UTC", zone, ...Intl.supportedValuesOf("timeZone")])].sort();
  const options = [
    { value: "", label: isDefault ? `The system's (${zone})` : "The system's" },
    ...zones.map((value) => ({ value, label: value })),
  ];
  return (
    <Card
      title="Days"
      description="Where each day, week and month begins and ends, in every report."
    >
      <div className="max-w-xs">
        <SettingField path="timeZone" label="Time zone" options={options} />
      </div>
    </Card>
  );
}

function WeightsCard() {
  const { save, action, isDefault } = useSetting("weights");
  const set = useReport("config").data?.user.weights;
  // 1.25 is the default of the other cache write, so that one is only unset.
  const flatWrites = { ...(isTree(set) ? set : {}), cacheWrite5m: undefined, cacheWrite1h: 1.25 };
  const isAdmin = useIsAdmin();
  const presets = (
    <>
      <Button small onClick={() => save(flatWrites)}>
        Weigh every cache write at 1.25
      </Button>
      <Button small aria-disabled={isDefault} onClick={() => save(null)}>
        Use the defaults
      </Button>
    </>
  );
  return (
    <Card
      title="Weights of input-equivalents"
      description="How many tokens of plain input one token of each class stands for. Dollars do not depend on them."
      explanation={UNIT_TERMS.inputEquivalents.explanation}
      actions={isAdmin && presets}
    >
      <FieldGrid>
        {TOKEN_CLASSES.map((name) => (
          <SettingField key={name} path={`weights.${name}`} label={TOKEN_TERMS[name].label} />
        ))}
      </FieldGrid>
      <ErrorNotice error={action.error} />
    </Card>
  );
}

export function GeneralSection() {
  return (
    <>
      <ZoneCard />
      <WeightsCard />
      <Card
        title="Components"
        description="Reading a plan or a specification is counted apart from other reads."
      >
        <div className="max-w-xl">
          <SettingField
            path="context.specWords"
            kind="list"
            label="Words that mark a spec"
            hint="A Markdown file is one if its path holds any of these. Separate them with commas."
          />
        </div>
      </Card>
      <SettingsFileCard />
    </>
  );
}
