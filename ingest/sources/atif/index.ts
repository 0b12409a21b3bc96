import type { Source } from "../source";
import { readAtif } from "./read";

const VERSION = /"schema_version"\s*:\s*"ATIF/;
/** For a producer that writes the version after the steps. */
const STEPS = /"steps"\s*:\s*\[\s*\{[^{]{0,2000}?"step_id"\s*:/;

export const atif: Source<undefined> = {
  name: "atif",
  version: 1,
  folders: () => [],
  isLog: () => false,
  recognises: (head) => /^\s*\{/.test(head) && (VERSION.test(head) || STEPS.test(head)),
  read: readAtif,
};
