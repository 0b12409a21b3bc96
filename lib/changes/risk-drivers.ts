import { contractFinder, type Standing } from "./containment";
import type { ChangeFacts } from "./facts";
import { linesOf, type PathFacts, pathDescriber } from "./scope";
import type { ChangeSettings } from "./settings";

export interface DescribedFile extends PathFacts {
  path: string;
  lines: number | null;
  /** Null with no contract. */
  standing: Standing | null;
}

/** A change's files, each with what makes it risky, and the contract that it was held to. */
export function describeFiles({ change }: ChangeFacts, settings: ChangeSettings) {
  const describe = pathDescriber(settings);
  const held = contractFinder(settings)(change);
  const files = change.files?.map(
    (file): DescribedFile => ({
      path: file.path,
      lines: linesOf(file) ?? null,
      standing: held?.judge(file.path) ?? null,
      ...describe(file.path),
    }),
  );
  return { files: files ?? null, contract: held?.contract ?? null };
}
