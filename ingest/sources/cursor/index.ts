import type { Source } from "../source";
import { readCursor } from "./read";

const HEADING =
  /input[^a-z\n]{0,12}(?:w\W?o|without)[^a-z]{0,12}cache|input[^a-z\n]{0,12}w_o_cache/i;

export const cursor: Source<undefined> = {
  name: "cursor",
  version: 1,
  folders: () => [],
  isLog: (name) => /\.tsv$/i.test(name),
  recognises: (head) => !/^\s*[{[]/.test(head) && HEADING.test(head.slice(0, 20_000)),
  read: readCursor,
};
