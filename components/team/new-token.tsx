import { Plus } from "lucide-react";
import { useAction } from "@/components/data/use-action";
import { Button } from "@/components/ui/button";
import { Command } from "@/components/ui/command";
import { Dialog } from "@/components/ui/dialog";
import { type Option, Select, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import type { TokenScope } from "@/lib/team/account";

const SCOPES: Option<TokenScope>[] = [
  { value: "push", label: "Push a machine's evidence" },
  { value: "read", label: "Read reports through the API" },
];

function commandFor({ token, scope }: { token: string; scope: TokenScope }): string {
  return scope === "push"
    ? `OUTLAY_TOKEN=${token} outlay push ${location.origin}`
    : `curl -H 'Authorization: Bearer ${token}' '${location.origin}/api/report?by=month'`;
}

export function NewToken({ mayPush }: { mayPush: boolean }) {
  const create = useAction("tokens/create");
  const trigger = (
    <Button variant="primary" icon={Plus}>
      New token
    </Button>
  );
  const description = create.data
    ? "Copy it now: only its hash is kept."
    : "It acts as you, until you revoke it.";
  return (
    <Dialog title="New token" description={description} trigger={trigger} onClose={create.reset}>
      {create.data ? (
        <Command>{commandFor(create.data)}</Command>
      ) : (
        <Form
          submit="Create token"
          action={create}
          onSubmit={({ label = "", scope }) => create.mutate({ label, scope: scope as TokenScope })}
        >
          <TextField
            label="Label"
            hint="Where it will be used."
            name="label"
            placeholder="Work laptop"
            required
          />
          <Select label="What it may do" name="scope" options={SCOPES.slice(mayPush ? 0 : 1)} />
        </Form>
      )}
    </Dialog>
  );
}
