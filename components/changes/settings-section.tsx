import { Card } from "@/components/ui/card";
import { FieldGrid } from "@/components/ui/fields";
import { SettingField } from "@/components/ui/setting-field";
import { ASSUMPTIONS_NOTE, AssumptionFields } from "./assumptions";

const PATH_LISTS = [
  ["sharedPaths", "Shared helpers", "None. For example: src/shared, src/utils/**"],
  [
    "statefulPaths",
    "State: schemas, migrations, locks",
    "None. For example: db/migrations, **/*.sql",
  ],
  ["frozenPaths", "Frozen paths", "None. For example: src/ledger/invariants"],
  ["modules", "Modules", "The first two folders. For example: packages/*"],
] as const;

/** The changes tab of Settings. */
export function ChangesSettingsSection() {
  return (
    <>
      <Card title="Cost assumptions" basis="assumed" description={ASSUMPTIONS_NOTE}>
        <AssumptionFields />
      </Card>
      <Card
        id="scope"
        title="Scope"
        description="A change is wide if it has many production files, spans modules, or touches a listed path. Paths start at the repo's root, with commas between them."
      >
        <div className="grid gap-4 sm:grid-cols-2">
          {PATH_LISTS.map(([name, label, example]) => (
            <SettingField
              key={name}
              path={`changes.${name}`}
              kind="list"
              label={label}
              placeholder={example}
            />
          ))}
        </div>
        <FieldGrid>
          <SettingField path="changes.wideFiles" label="Wide from (files)" />
          <SettingField path="changes.failureWindowDays" label="Failure within (days)" />
        </FieldGrid>
      </Card>
      <Card title="Reviews and links">
        <div className="grid gap-4 sm:grid-cols-2">
          <SettingField
            path="changes.bots"
            kind="list"
            label="Bots"
            hint="Logins whose reviews are not a person's, besides the well-known ones"
          />
          <SettingField
            path="changes.defaultBranches"
            kind="list"
            label="Default branches"
            hint="Work on these never links by its branch"
          />
        </div>
      </Card>
    </>
  );
}
