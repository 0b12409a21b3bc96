import { parseOrRefuse } from "@/lib/errors/parse";
import { UserError } from "@/lib/errors/user-error";
import { parseDocument } from "@/lib/settings/document";
import { respell } from "@/lib/settings/respell";
import { isTree } from "@/lib/settings/tree";
import { type Contract, contractSchema } from "./contract";

/** A contract as a user wrote it, in YAML or JSON. */
export function readContract(text: string): Contract {
  const document = parseDocument(text);
  if (!isTree(document)) {
    throw new UserError("The contract is empty. Write lists such as editable_files: [src/fees/**]");
  }
  return parseOrRefuse(contractSchema, respell(contractSchema, document));
}
