"use client";

import { useQuery } from "@tanstack/react-query";
import { postJson } from "@/components/data/request";
import { ButtonLink } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Loaded } from "@/components/ui/loaded";
import type { Account, LinkPurpose } from "@/lib/team/account";
import { Doorway } from "./doorway";
import { NewPasswordField } from "./new-password-field";
import { useSessionChange } from "./use-session-change";

type Link = Omit<Account, "id"> & { purpose: LinkPurpose };

const TITLES: Record<LinkPurpose, string> = {
  "first-admin": "Make the first admin",
  invitation: "Join your team",
  reset: "Choose a new password",
};

const secretInAddress = () => location.hash.slice(1);

export function JoinPage() {
  const link = useQuery({
    queryKey: ["link"],
    queryFn: () => postJson<Link>("/api/join/check", { secret: secretInAddress() }),
  });
  const join = useSessionChange("join", "/");
  return (
    <Doorway title={TITLES[link.data?.purpose ?? "invitation"]}>
      <Loaded query={link}>
        {({ purpose, email }) => (
          <Form
            submit={purpose === "reset" ? "Set the password" : "Create the account"}
            action={join}
            onSubmit={(form) => join.mutate({ ...form, secret: secretInAddress() })}
          >
            <TextField
              label="Email address"
              name="email"
              type="email"
              autoComplete="username"
              defaultValue={email}
              readOnly={email !== ""}
              required
            />
            {purpose === "first-admin" && (
              <TextField
                label="Name"
                hint="Your spend is listed under it, and it cannot be changed. After restoring your own backup, use the name that your runs already have."
                name="name"
                required
              />
            )}
            <NewPasswordField />
          </Form>
        )}
      </Loaded>
      {link.isError && <ButtonLink href="/">Go to sign in</ButtonLink>}
    </Doorway>
  );
}
