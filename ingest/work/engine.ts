import { setFlagsFromString } from "node:v8";

/**
 * Each thread optimises the same code anew, and again for each log version that it meets, which by
 * default takes a third of an import. This lasts for the whole process, so a server must not call it.
 */
export function compileSparingly(): void {
  setFlagsFromString("--max-inlined-bytecode-size=100");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
  setFlagsFromString("--max-optimized-bytecode-size=350");
}
