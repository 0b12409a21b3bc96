import { type Document, isScalar, parseAllDocuments, visit } from "yaml";
import { messageOf, UserError } from "@/lib/errors/user-error";

const NEEDS_QUOTES =
  /^(Unresolved alias|Alias cannot|Nested mappings|Missing , or : between flow seq)/;
const QUOTING = '\nPut a value in quotes if it starts with *, or holds ": " or a brace.';

/** YAML reads `{ loss: 20,000 }` as a loss of 20, and a name 000 that has no value. */
function refuseBareNames(document: Document): void {
  visit(document, {
    Pair(_, { key, value }) {
      if (value !== null || !isScalar(key)) return;
      const remedy = /^\d/.test(key.source ?? "")
        ? "Write numbers without commas, as in 20000 or 1.35."
        : "Write name: value, with a space after the colon, and put text that has a comma in quotes.";
      throw new Error(`"${key.source}" stands alone between braces. ${remedy}`);
    },
  });
}

function parse(text: string): unknown {
  const documents = parseAllDocuments(text, { logLevel: "error" });
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) throw error;
  for (const document of documents) refuseBareNames(document);
  const values = documents.map((document) => document.toJS()).filter((value) => value !== null);
  if (values.length > 1) throw new Error("A line of --- splits it in two. Remove that line.");
  return values[0] ?? null;
}

/** The value that a user wrote in YAML or JSON. */
export function parseDocument(text: string): unknown {
  // Editors and web pages add these, and YAML would take them for part of a name or refuse them.
  const plain = text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^\s*```\w*\n(.*)\n```\s*$/s, "$1")
    .replaceAll(":\u00a0", ": ")
    .replace(/^[\t\u00a0 ]+/gm, (indent) => indent.replaceAll("\t", "  ").replaceAll("\u00a0", " "))
    .replace(/^( *)\/\//gm, "$1#");
  try {
    return parse(plain);
  } catch (error) {
    const [reason = ""] = messageOf(error).split("\n");
    const advice = NEEDS_QUOTES.test(reason) ? QUOTING : "";
    throw new UserError(`This is not valid YAML or JSON: ${reason.replace(/:$/, "")}${advice}`);
  }
}
