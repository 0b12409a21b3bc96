import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Doorway } from "./doorway";
import { useSessionChange } from "./use-session-change";

export function SignInPage() {
  const signIn = useSessionChange("sign-in");
  return (
    <Doorway title="Sign in">
      <Form submit="Sign in" action={signIn} onSubmit={signIn.mutate}>
        <TextField
          label="Email address"
          name="email"
          type="email"
          autoComplete="username"
          required
        />
        <TextField
          label="Password"
          name="password"
          type="password"
          autoComplete="current-password"
          required
        />
      </Form>
      <p className="text-muted text-xs">
        An admin can invite you, or reset your password. A new server prints the first admin's link
        when it starts.
      </p>
    </Doorway>
  );
}
