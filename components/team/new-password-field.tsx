import { TextField } from "@/components/ui/fields";
import { LONGEST_PASSWORD, SHORTEST_PASSWORD } from "@/lib/team/password";

export function NewPasswordField() {
  return (
    <TextField
      label="New password"
      hint={`At least ${SHORTEST_PASSWORD} characters.`}
      name="password"
      type="password"
      autoComplete="new-password"
      minLength={SHORTEST_PASSWORD}
      maxLength={LONGEST_PASSWORD}
      required
    />
  );
}
