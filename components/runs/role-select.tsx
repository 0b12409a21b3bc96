import { useAction } from "@/components/data/use-action";
import { useIsAdmin } from "@/components/data/use-session";
import { Select } from "@/components/ui/fields";
import { ROLE_TERMS } from "@/lib/format/labels";
import { ROLES } from "@/lib/ledger/vocabulary";
import type { ThreadRow } from "@/lib/runs/threads";

const OPTIONS = ROLES.map((value) => ({ value, label: ROLE_TERMS[value].label }));
const AUTO = { value: "auto", label: "Let the evidence decide" } as const;

/** A thread's role, which a choice overrides. */
export function RoleSelect({ run, thread }: { run: string; thread: ThreadRow }) {
  const action = useAction("role");
  const { id, name, role, decidedBy } = thread;
  const mayOverride = useIsAdmin();
  if (id === null || !mayOverride) return <span className="pl-2.5">{ROLE_TERMS[role].label}</span>;
  return (
    <Select
      label={`Role of ${name}`}
      hideLabel
      className="-my-1 w-32"
      options={decidedBy === "override" ? [...OPTIONS, AUTO] : OPTIONS}
      value={action.isPending ? action.variables.role : role}
      hint={action.error && <span role="alert">{action.error.message}</span>}
      onChange={(chosen) => action.mutate({ run, thread: id, role: chosen })}
    />
  );
}
