import { useSetting } from "@/components/data/use-setting";
import { Dialog } from "@/components/ui/dialog";
import { Select, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { ROLE_TERMS } from "@/lib/format/labels";
import { ROLES } from "@/lib/ledger/vocabulary";
import type { RoleRule } from "@/lib/roles/settings";

const WORKER_ROLES = ROLES.filter((role) => role !== "controller" && role !== "solo");

interface RuleDialogProps {
  rules: readonly RoleRule[];
  /** Past the end for a new rule. */
  index: number;
  onClose(): void;
}

export function RuleDialog({ rules, index, onClose }: RuleDialogProps) {
  const { save, action } = useSetting("roles.rules");
  const rule = rules[index];
  const roles = [...new Set([...WORKER_ROLES, ...(rule ? [rule.role] : [])])];
  const submit = (values: Record<string, string>) => {
    const given = Object.entries(values).filter(([, text]) => text.trim() !== "");
    save([...rules.slice(0, index), Object.fromEntries(given), ...rules.slice(index + 1)], onClose);
  };
  return (
    <Dialog
      title={rule ? "Edit a rule" : "Add a rule"}
      description="Give either field or both. Case does not matter, and * matches anything."
      onClose={onClose}
    >
      <Form submit="Save rule" setting="roles" action={action} onSubmit={submit}>
        <TextField
          name="agentType"
          label="Agent type is"
          placeholder="qa-*"
          defaultValue={rule?.agentType}
        />
        <TextField
          name="description"
          label="Description holds"
          placeholder="second opinion"
          defaultValue={rule?.description}
        />
        <Select
          name="role"
          label="Role"
          options={roles.map((value) => ({ value, label: ROLE_TERMS[value].label }))}
          defaultValue={rule?.role ?? "reviewer"}
        />
      </Form>
    </Dialog>
  );
}
