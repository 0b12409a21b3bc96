export interface Hunk {
  /** Where it starts in the new file. */
  newLine: number;
  /** Each with its mark: a space, `+` or `-`. */
  lines: string[];
}

export interface FileDiff {
  path: string;
  /** The same as `path` unless the file moved. */
  oldPath: string;
  status: "added" | "deleted" | "modified";
  additions: number;
  deletions: number;
  hunks: Hunk[];
}

export interface SourceLine {
  /** In the new file; a removed line has the number of what took its place. */
  line: number;
  text: string;
}

const HUNK = /^@@ \S+ \+(\d+)/;
const LONGEST_LINE = 1000;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r" };

/** Git quotes a path as C does when it holds a quote or a control character. */
function unquoted(path: string): string {
  if (!path.startsWith('"')) return path;
  return path
    .slice(1, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length > 1 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
}

export function startFile(path: string, status: FileDiff["status"] = "modified"): FileDiff {
  return { path, oldPath: path, status, additions: 0, deletions: 0, hunks: [] };
}

function readHeader(file: FileDiff, line: string): void {
  if (line.startsWith("new file")) file.status = "added";
  else if (line.startsWith("deleted file")) file.status = "deleted";
  else if (line.startsWith("rename from ")) file.oldPath = unquoted(line.slice(12));
  else if (line.startsWith("rename to ")) file.path = unquoted(line.slice(10));
}

/** Adds a line from the first hunk on. Text is held only if it is wanted. */
export function readHunkLine(file: FileDiff, line: string, keepsText: boolean): void {
  if (line[0] === "+") file.additions++;
  else if (line[0] === "-") file.deletions++;
  if (line[0] === "@") {
    file.hunks.push({ newLine: Number(HUNK.exec(line)?.[1]), lines: [] });
  } else if (keepsText && line[0] !== "\\") {
    file.hunks.at(-1)?.lines.push(line.slice(0, LONGEST_LINE));
  }
}

/** Takes git's patch format a line at a time, so that a diff of any size streams. */
export function diffReader(wantsText: (file: FileDiff) => boolean) {
  const files: FileDiff[] = [];
  let keepsText = false;
  function read(line: string): void {
    const file = files.at(-1);
    if (line.startsWith("diff --git ")) {
      // The two names are equal unless it moved, and then later lines give them.
      const names = line.slice(11);
      files.push(startFile(unquoted(names.slice((names.length + 1) / 2)).slice(2)));
    } else if (file && (file.hunks.length > 0 || line[0] === "@")) {
      if (file.hunks.length === 0) keepsText = wantsText(file);
      readHunkLine(file, line, keepsText);
    } else if (file) readHeader(file, line);
  }
  return { files, read };
}

/** A hunk's lines as they were, or as they are. */
export function sideOf(hunk: Hunk, side: "before" | "after"): SourceLine[] {
  const other = side === "before" ? "+" : "-";
  const lines: SourceLine[] = [];
  let line = Math.max(1, hunk.newLine);
  for (const marked of hunk.lines) {
    if (marked[0] !== other) lines.push({ line, text: marked.slice(1) });
    if (marked[0] !== "-") line++;
  }
  return lines;
}
