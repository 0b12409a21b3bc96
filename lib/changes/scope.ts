import { remember } from "@/lib/collections/remember";
import type { Change, ChangedFile } from "./change";
import { type FileKind, kindOfFile, moduleFinder, pathMatcher } from "./paths";
import type { ChangeSettings } from "./settings";

export const SCOPES = ["contained", "wide", "unknown"] as const;
export type Scope = (typeof SCOPES)[number];

export interface PathFacts {
  kind: FileKind;
  module: string;
  shared: boolean;
  stateful: boolean;
  frozen: boolean;
}

export interface SizeFacts {
  /** Added plus deleted. */
  lines?: number;
  /** Without tests, docs and lock files. */
  productionLines?: number;
  productionFiles?: number;
  modules?: number;
  scope: Scope;
  /** Why it is wide or unknown, in a few words. */
  scopeReason?: string;
}

export function pathDescriber(settings: ChangeSettings): (path: string) => PathFacts {
  const moduleOf = moduleFinder(settings.modules);
  const isShared = pathMatcher(settings.sharedPaths);
  const isStateful = pathMatcher(settings.statefulPaths);
  const isFrozen = pathMatcher(settings.frozenPaths);
  return remember((path) => ({
    kind: kindOfFile(path),
    module: moduleOf(path),
    shared: isShared(path),
    stateful: isStateful(path),
    frozen: isFrozen(path),
  }));
}

export function linesOf({ additions, deletions }: Omit<ChangedFile, "path">): number | undefined {
  if (additions === undefined && deletions === undefined) return undefined;
  return (additions ?? 0) + (deletions ?? 0);
}

function sumLines(files: ChangedFile[]): number | undefined {
  let sum = 0;
  for (const file of files) {
    const lines = linesOf(file);
    if (lines === undefined) return undefined;
    sum += lines;
  }
  return sum;
}

function wideReason(paths: PathFacts[], files: number, modules: number, wideFiles: number) {
  if (paths.some((path) => path.frozen)) return "touches a frozen path";
  if (paths.some((path) => path.stateful)) return "touches state";
  if (paths.some((path) => path.shared)) return "touches a shared helper";
  if (modules > 1) return `spans ${modules} modules`;
  return files >= wideFiles ? `changes ${files} files` : undefined;
}

export function sizeOf(
  change: Change,
  describe: (path: string) => PathFacts,
  { wideFiles }: ChangeSettings,
): SizeFacts {
  const { files } = change;
  if (!files) return { lines: linesOf(change), scope: "unknown", scopeReason: "no file data" };

  const isCut = (change.changedFiles ?? 0) > files.length;
  const lines = linesOf(change) ?? (isCut ? undefined : sumLines(files));
  const production = files.filter((file) => describe(file.path).kind === "production");
  const modules = new Set(production.map((file) => describe(file.path).module)).size;
  const paths = files.map((file) => describe(file.path));
  const reason = wideReason(paths, production.length, modules, wideFiles);
  if (isCut && !reason) return { lines, scope: "unknown", scopeReason: "its file list is cut" };

  const productionLines = production.length === files.length ? lines : sumLines(production);
  return {
    lines,
    productionLines: isCut ? undefined : productionLines,
    productionFiles: production.length,
    modules,
    scope: reason ? "wide" : "contained",
    scopeReason: reason,
  };
}
