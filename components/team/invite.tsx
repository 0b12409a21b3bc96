import { UserPlus } from "lucide-react";
import { useAction } from "@/components/data/use-action";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Select, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import type { AccountRole } from "@/lib/team/account";
import { OneTimeLink } from "./one-time-link";
import { ROLE_OPTIONS, ROLES_EXPLAINED } from "./role-options";

export function Invite() {
  const invite = useAction("team/invite");
  const trigger = (
    <Button variant="primary" icon={UserPlus}>
      Invite
    </Button>
  );
  return (
    <Dialog
      title="Invite someone"
      description="Outlay sends no email. It gives you a link to pass on."
      trigger={trigger}
      onClose={invite.reset}
    >
      {invite.data ? (
        <OneTimeLink {...invite.data} />
      ) : (
        <Form
          submit="Create link"
          action={invite}
          onSubmit={({ email = "", name, role }) =>
            invite.mutate({ email, name: name?.trim() || undefined, role: role as AccountRole })
          }
        >
          <TextField label="Email address" name="email" type="email" autoComplete="off" required />
          <TextField
            label="Name"
            hint="Their spend is listed under it, and it cannot be changed. By default, the address."
            name="name"
            autoComplete="off"
          />
          <Select label="Role" hint={ROLES_EXPLAINED} name="role" options={ROLE_OPTIONS} />
        </Form>
      )}
    </Dialog>
  );
}
