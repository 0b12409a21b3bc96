import { parseOrRefuse } from "@/lib/errors/parse";
import { UserError } from "@/lib/errors/user-error";
import { parseDocument } from "@/lib/settings/document";
import { respell } from "@/lib/settings/respell";
import { isTree, merge } from "@/lib/settings/tree";
import { type Contract, contractSchema } from "./contract";

/** A contract as a user wrote it, in YAML or JSON. */
export function readContract(text: string): Contract {
  const document = respell(contractSchema, parseDocument(text));
  if (!isTree(document)) {
    throw new UserError("The contract is empty. Write lists such as editable_files: [src/fees/**]");
  }
  if (document.editable_files === null) {
    throw new UserError(
      "editable_files: It is empty. Write [] to allow no file, or leave it out to allow any.",
    );
  }
  // Merging drops the names that were left without a value.
  return parseOrRefuse(contractSchema, merge({}, document));
}
