import { sql as raw } from "kysely";
import { TOKEN_CLASSES, type Tokens } from "@/lib/ledger/tokens";

/** The input-equivalents of a row that has a column for each token class. */
export function weighed(weights: Tokens) {
  const terms = TOKEN_CLASSES.map((name) => raw`${raw.ref(name)} * ${raw.lit(weights[name])}`);
  return raw<number>`(${raw.join(terms, raw` + `)})`;
}
