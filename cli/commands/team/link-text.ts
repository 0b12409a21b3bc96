export function linkText({
  email,
  path,
  expiresAt,
}: Record<"email" | "path" | "expiresAt", string>) {
  return `Send ${email} the server's address followed by this. It works once, until ${expiresAt}.\n${path}`;
}
