import { useMutation } from "@tanstack/react-query";
import { postJson } from "@/components/data/request";
import { Card } from "@/components/ui/card";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { NewPasswordField } from "./new-password-field";

export function PasswordCard() {
  const change = useMutation({
    mutationFn: (form: Record<string, string>) => postJson("/api/password", form),
  });
  return (
    <Card
      title="Password"
      description="Changing it signs out your other browsers. Tokens stay."
      className="max-w-md"
    >
      {change.isSuccess ? (
        <Notice tone="good" role="status">
          Your password is changed.
        </Notice>
      ) : (
        <Form submit="Change password" action={change} onSubmit={change.mutate}>
          <TextField
            label="Current password"
            name="current"
            type="password"
            autoComplete="current-password"
            required
          />
          <NewPasswordField />
        </Form>
      )}
    </Card>
  );
}
