import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { TextField } from "@/components/ui/fields";
import { settingOfText } from "@/components/ui/setting-text";
import type { Group } from "@/lib/finance/settings";
import { count, text } from "@/lib/finance/sheets/column";
import { MINOR } from "@/lib/finance/sheets/spend-columns";
import type { BillingProps } from "./billing";
import { addButton, editButton, editColumn } from "./entry-buttons";
import { SettingsDialog, withEntry, without } from "./settings-dialog";

const MOST_PROJECTS_NAMED = 12;

function GroupDialog({ billing, group }: BillingProps & { group?: Group }) {
  const { groups, budgets } = billing.settings;
  const loose = billing.projects.filter((project) => !project.group).map(({ name }) => name);
  const more = loose.length > MOST_PROJECTS_NAMED ? ", and others" : "";
  const renamed = (name?: string) =>
    budgets.map((budget) =>
      group && budget.group === group.name ? { ...budget, group: name } : budget,
    );
  return (
    <SettingsDialog
      title={group ? `Edit ${group.name}` : "Add a client or cost centre"}
      description="A project belongs to the first group that matches it. Separate projects with commas; * matches anything."
      trigger={group ? editButton(group.name) : addButton("Add a group")}
      removal={
        group && {
          change: { groups: without(groups, group) },
          name: group.name,
          consequence: "Its projects go to the next group that matches them, or to none.",
        }
      }
      changeOf={({ name, projects = "" }) => ({
        groups: withEntry(groups, group, { name, projects: settingOfText(projects, "list") }),
        budgets: renamed(name),
      })}
    >
      <TextField label="Name" name="name" required defaultValue={group?.name} />
      <TextField
        label="Projects"
        name="projects"
        required
        placeholder="billing, acme-*"
        defaultValue={group?.projects.join(", ")}
        hint={
          loose.length > 0 &&
          `In no group: ${loose.slice(0, MOST_PROJECTS_NAMED).join(", ")}${more}`
        }
      />
    </SettingsDialog>
  );
}

export function GroupsCard({ billing }: BillingProps) {
  const matched = ({ name }: Group) => billing.projects.filter(({ group }) => group === name);
  return (
    <Card title="Clients and cost centres" actions={<GroupDialog billing={billing} />}>
      <DataTable
        name="Clients and cost centres"
        rows={billing.settings.groups}
        rowKey={(group) => JSON.stringify(group)}
        columns={[
          text("Group", (group: Group) => group.name),
          text("Rule", (group: Group) => group.projects.join(", ")),
          count("Projects matched", (group: Group) => matched(group).length, MINOR),
          editColumn((group: Group) => <GroupDialog billing={billing} group={group} />),
        ]}
        empty="Group projects to re-bill a client, or to give a cost centre its own budget."
      />
    </Card>
  );
}
