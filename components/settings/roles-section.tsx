import { ArrowUp, Pencil, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { useReport } from "@/components/data/use-report";
import { useIsAdmin } from "@/components/data/use-session";
import { useSetting } from "@/components/data/use-setting";
import { Button, IconButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Confirm } from "@/components/ui/confirm";
import { DataTable } from "@/components/ui/data-table";
import { ErrorNotice } from "@/components/ui/notice";
import { Named } from "@/components/ui/swatch";
import { CONTROLS } from "@/components/ui/table/column";
import { ROLE_TERMS } from "@/lib/format/labels";
import { ROLES } from "@/lib/ledger/vocabulary";
import type { RoleRule } from "@/lib/roles/settings";
import { RuleDialog } from "./rule-dialog";

function RoleMeanings() {
  return (
    <Card
      title="The roles"
      description="Where no rule matches, a worker's role comes from its agent type, its description, its brief, or what it did. A run's page shows which, and lets you correct it."
    >
      <dl className="grid gap-x-6 gap-y-1.5 sm:grid-cols-[auto_1fr]">
        {ROLES.map((role) => (
          <div key={role} className="sm:contents">
            <dt className="font-medium">
              <Named dimension="role" value={role} />
            </dt>
            <dd className="text-muted">{ROLE_TERMS[role].explanation}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

/** By content, so that the focus follows a rule that moves. Equal rules are counted apart. */
function keyOf(rules: readonly RoleRule[], index: number): string {
  const texts = rules.slice(0, index + 1).map((rule) => JSON.stringify(rule));
  return `${texts[index]} ${texts.filter((text) => text === texts[index]).length}`;
}

interface RemoveRuleProps {
  name: string;
  others: RoleRule[];
  isWaiting: boolean;
}

function RemoveRule({ name, others, isWaiting }: RemoveRuleProps) {
  const { save, action } = useSetting("roles.rules");
  return (
    <Confirm
      verb="Remove"
      title={`Remove ${name}?`}
      consequence="Its workers, past ones too, get their role from the next rule that matches, or as if there were none."
      trigger={
        <IconButton small icon={Trash2} label={`Remove ${name}`} aria-disabled={isWaiting} />
      }
      action={action}
      onConfirm={(close) => save(others.length > 0 ? others : null, close)}
    />
  );
}

export function RolesSection() {
  const rules = useReport("config").data?.settings.roles.rules ?? [];
  const { save, action } = useSetting("roles.rules");
  const isAdmin = useIsAdmin();
  const [edited, setEdited] = useState<number | null>(null);
  const drawControls = ({ rule, index }: { rule: RoleRule; index: number }) => {
    const others = rules.toSpliced(index, 1);
    const name = `rule ${index + 1}`;
    return (
      <div className="max-sm:grid">
        <IconButton
          small
          icon={ArrowUp}
          label={`Move ${name} up`}
          aria-disabled={index === 0 || action.isPending}
          onClick={() => save(others.toSpliced(index - 1, 0, rule))}
        />
        <IconButton
          small
          icon={Pencil}
          label={`Edit ${name}`}
          aria-disabled={action.isPending}
          onClick={() => setEdited(index)}
        />
        <RemoveRule name={name} others={others} isWaiting={action.isPending} />
      </div>
    );
  };
  return (
    <>
      <Card
        title="Role rules"
        description="The first rule that matches a worker decides its role."
        actions={
          isAdmin && (
            <Button small icon={Plus} onClick={() => setEdited(rules.length)}>
              Add a rule
            </Button>
          )
        }
      >
        <ErrorNotice error={action.error} />
        <DataTable
          name="Role rules"
          rows={rules.map((rule, index) => ({ rule, index }))}
          rowKey={({ index }) => keyOf(rules, index)}
          empty="None yet. Add one when your own agent types end up in the wrong role."
          columns={[
            { title: "Agent type", format: "text", value: ({ rule }) => rule.agentType ?? "any" },
            {
              title: "Description",
              format: "text",
              value: ({ rule }) => rule.description ?? "any",
            },
            {
              title: "Role",
              format: "text",
              value: ({ rule }) => rule.role,
              render: ({ rule }) => <Named dimension="role" value={rule.role} />,
            },
            { ...CONTROLS, title: "Actions", render: (row) => isAdmin && drawControls(row) },
          ]}
        />
      </Card>
      <RoleMeanings />
      {edited !== null && (
        <RuleDialog rules={rules} index={edited} onClose={() => setEdited(null)} />
      )}
    </>
  );
}
