import picomatch from "picomatch";

export type FileKind = "production" | "test" | "docs" | "lock";

const TEST_FOLDER =
  /(^|\/)(tests?|__tests__|specs?|e2e|testdata|__snapshots__|__mocks__|cypress)\//i;
const TEST_FILE =
  /[._-](test|spec|cy)\.\w+$|_(tests|unittest)\.\w+$|(^|\/)(test_[^/]+|tests?|conftest)\.(py|rb|rs)$|[a-z\d](Tests?|IT)\.(java|kt|cs|scala|swift|php)$|\.snap$/;
const DOCS =
  /(^|\/)(docs?|documentation)\/|\.(md|mdx|rst|adoc)$|(^|\/)(LICENSE|NOTICE|CHANGELOG|README)(\.txt)?$/i;
const LOCK =
  /\.lockb?$|(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum|gradle\.lockfile|packages\.lock\.json)$/;

export function kindOfFile(path: string): FileKind {
  if (LOCK.test(path)) return "lock";
  if (TEST_FOLDER.test(path) || TEST_FILE.test(path)) return "test";
  return DOCS.test(path) ? "docs" : "production";
}

function tidy(pattern: string): string {
  return (
    pattern
      .replace(/[\\/]+/g, "/")
      .replace(/^\.?\//, "")
      .replace(/\/$/, "") || "**"
  );
}

// Brackets and parentheses are common in folder names, so only * ? and {} are special.
function globOf(pattern: string): string {
  return pattern.replace(/[()[\]!+@|]/g, "\\$&");
}

function matchesAny(patterns: string[]): (path: string) => boolean {
  const globs = patterns.map(tidy).flatMap((pattern) => [pattern, `${pattern}/**`]);
  return picomatch(globs.map(globOf), { dot: true, windows: false });
}

/** Patterns start at the repo's root. A folder covers all that is in it, and `!` makes an exception. */
export function pathMatcher(patterns: readonly string[] = []): (path: string) => boolean {
  const isException = (pattern: string) => pattern.startsWith("!");
  const included = matchesAny(patterns.filter((pattern) => !isException(pattern)));
  const excepted = matchesAny(patterns.filter(isException).map((pattern) => pattern.slice(1)));
  return (path) => included(path) && !excepted(path);
}

/** A file's module: the folder that the first listed pattern matches, else its first two folders. */
export function moduleFinder(patterns: readonly string[]): (path: string) => string {
  const matchers = patterns.map((pattern) =>
    picomatch(globOf(tidy(pattern).replace(/\/\*\*$/, "")), { dot: true, windows: false }),
  );
  return (path) => {
    const folders = path.split("/").slice(0, -1);
    for (const matches of matchers) {
      const ancestors = folders.map((_, depth) => folders.slice(0, depth + 1).join("/"));
      const folder = ancestors.find((ancestor) => matches(ancestor));
      if (folder) return folder;
    }
    return folders.slice(0, 2).join("/") || ".";
  };
}
