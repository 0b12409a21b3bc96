import { Card } from "@/components/ui/card";
import { FieldGrid } from "@/components/ui/fields";
import { SettingField } from "@/components/ui/setting-field";

const REPLAY_SIZES = [
  ["summaryTokens", "Summary", "What a reset writes."],
  ["planTokens", "Plan", "What is read again after a reset."],
  ["leastResetTokens", "Least reset", "A reset that would free less is skipped."],
  ["pointerTokens", "Pointer", "What stands for a brief passed by reference."],
  ["searchReportTokens", "Search report", "What a worker returns from a run of searches."],
  ["leastSearchTokens", "Least search", "A smaller run of searches is not moved."],
] as const;

/** The savings tab of Settings. */
export function SavingsSettingsSection() {
  return (
    <>
      <Card
        title="Findings"
        description="When a run is pointed out. A change rebuilds the findings."
      >
        <FieldGrid>
          <SettingField
            path="findings.longContextTokens"
            label="Long context"
            hint="A window above this many tokens."
          />
          <SettingField
            path="findings.searchShare"
            kind="percent"
            label="Search share (%)"
            hint="A main thread that took in more search than this is search-heavy."
          />
        </FieldGrid>
      </Card>
      <Card
        title="Replay"
        basis="assumed"
        description="Sizes, in tokens, of what a lever would add to a run."
      >
        <FieldGrid>
          {REPLAY_SIZES.map(([key, label, hint]) => (
            <SettingField key={key} path={`replay.${key}`} label={label} hint={hint} />
          ))}
        </FieldGrid>
      </Card>
    </>
  );
}
