/** Says why a file or a record cannot be read, in words that quote nothing from it. */
export class Unreadable extends Error {}

/** Other errors may quote the log, so their messages are never passed on. */
export function reasonOf(error: unknown): string {
  if (error instanceof Unreadable) return error.message;
  if (error instanceof SyntaxError) return "not valid JSON";
  const code = error instanceof Error && "code" in error ? error.code : undefined;
  if (code === "ENOENT") return "no such file";
  if (code === "EACCES" || code === "EPERM") return "no permission to read it";
  if (typeof code === "string" && code) return `could not be read (${code})`;
  return "not in the expected form";
}
