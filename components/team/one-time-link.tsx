import { Command } from "@/components/ui/command";
import { formatInstant } from "@/lib/format/dates";

export function OneTimeLink({
  email,
  path,
  expiresAt,
}: Record<"email" | "path" | "expiresAt", string>) {
  return (
    <>
      <p>
        Send this link to <strong>{email}</strong>. It works once, until {formatInstant(expiresAt)}.
      </p>
      <Command>{location.origin + path}</Command>
    </>
  );
}
