import { parse } from "yaml";
import { messageOf, UserError } from "@/lib/errors/user-error";

const NEEDS_QUOTES =
  /^(Unresolved alias|Alias cannot|Nested mappings|Missing , or : between flow seq)/;
const QUOTING = '\nPut a value in quotes if it starts with *, or holds ": " or a brace.';

/** The value that a user wrote in YAML or JSON. */
export function parseDocument(text: string): unknown {
  // Editors and web pages add these, and YAML would take them for part of a name or refuse them.
  const plain = text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^\s*```\w*\n(.*)\n```\s*$/s, "$1")
    .replaceAll(":\u00a0", ": ")
    .replace(/^[\t\u00a0 ]+/gm, (indent) =>
      indent.replaceAll("\t", "  ").replaceAll("\u00a0", " "),
    );
  try {
    return parse(plain, { logLevel: "error" });
  } catch (error) {
    const [reason = ""] = messageOf(error).split("\n");
    const advice = NEEDS_QUOTES.test(reason) ? QUOTING : "";
    throw new UserError(`This is not valid YAML or JSON: ${reason.replace(/:$/, "")}${advice}`);
  }
}
