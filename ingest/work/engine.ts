import { setFlagsFromString } from "node:v8";

/**
 * Each thread optimises the same code anew, and again for each log version that it meets, which by
 * default takes a third of an import. This lasts for the whole process, so a server must not call it.
 */
export function compileSparingly(): void {
  setFlagsFromString("--max-inlined-bytecode-size=100");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
  // Only Node 20's engine has this flag. Later ones have a cheaper tier in between.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=700000");
}
