import type { Block } from "@/lib/ledger/evidence";

export type ShellCues = Pick<Block, "action" | "path" | "range" | "commits" | "opensChange">;

const wordsOf = (words: string) => new Set(words.split(" "));
const READERS = wordsOf("cat head tail sed nl bat less get-content");
const SEARCHERS = wordsOf(
  "grep egrep fgrep rg ag ack ls find fd tree wc stat file dir findstr select-string get-childitem",
);
const GIT_SEARCHES = wordsOf("grep ls-files ls-tree");
/** They neither look anything up nor change anything. */
const NEUTRAL = wordsOf("cd pwd echo printf true sort uniq cut tr awk jq column select-object");
const WRITING_FLAG = /^(?:-i|--in-place|-delete$|-exec)/;
/** Its group holds what says nothing of the work: a comment, or output that is joined or dropped. */
const TOKEN =
  /(#.*|\d?>&\d|[\d&]?> ?\/dev\/null)|&&|\|\||[|;\n&<>]|(?:"(?:[^"\\]|\\[\s\S])*"|'[^']*'|\\.|[^\s|;&<>"'])+/g;
const SEPARATOR = /^(?:&&|\|\||[|;\n&])$/;
const FILE_NAME = /^(?![-+])[^*?$`{}()]*(?:\/[^*?$`{}()/]+|\.\w+)$/;
const SCRIPT_FLAG = /^(?:-[a-zA-Z]*[ef]|--expression|--file)$/;
const LONGEST_SEARCH = 4000;
const COMMIT = /\bgit(?: +-[cC] +\S+| +--[\w-]+(?:=\S+)?){0,8} +commit\b/;
const OPEN_CHANGE = /\b(?:gh +pr|glab +mr) +(?:create|new)\b/;

/** What a command does, without the command. The path is as it was typed. */
export function shellCues(command: string): ShellCues {
  return (
    lookupCues(command) ?? {
      commits: COMMIT.test(command) || undefined,
      opensChange: OPEN_CHANGE.test(command) || undefined,
    }
  );
}

/** A command is a lookup when every part of it only reads: `npm test | grep fail` is not one. */
function lookupCues(command: string): ShellCues | undefined {
  const lookups = command.length > LONGEST_SEARCH ? undefined : lookupsIn(command);
  const [first, ...rest] = lookups ?? [];
  if (!first) return undefined;
  const files = filesOf(first);
  const isOneRead =
    files.length === 1 &&
    [first, ...rest].every(([program = ""]) => READERS.has(program)) &&
    rest.every((words) => filesOf(words).length === 0);
  if (!isOneRead) return { action: "search" };
  const bounds = [first, ...rest].flatMap(([program, ...words]) =>
    words
      .flatMap((word) => /^[-+n]{0,2}(\d{1,9}(?:,\d{1,9})?)p?$/.exec(word)?.[1] ?? [])
      .map((bound) => `${program} ${bound}`),
  );
  return { action: "read", path: files[0], range: bounds.slice(0, 3).join(" ") || undefined };
}

/** A script such as `s/old/new/g` looks like a path, and is content. */
function filesOf([program, ...words]: string[]): string[] {
  let operands = words;
  if (program === "sed") {
    const script = words.findIndex((word) => !word.startsWith("-"));
    operands = words.filter((_, at) => at > script && !SCRIPT_FLAG.test(words[at - 1] ?? ""));
  }
  return operands.filter((word) => word.length < 400 && FILE_NAME.test(word));
}

/** The words of each part that looks something up, or nothing if any part does more. */
function lookupsIn(command: string): string[][] | undefined {
  const lookups: string[][] = [];
  let words: string[] | undefined;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(command); match; match = TOKEN.exec(command)) {
    const [token, ignored] = match;
    if (ignored) continue;
    if (token === ">" || token === "<") return undefined;
    if (SEPARATOR.test(token)) words = undefined;
    else if (words) words.push(token.replace(/["']/g, ""));
    else if (token !== "xargs" && !/^\w+=/.test(token)) {
      const program = token.slice(token.lastIndexOf("/") + 1).toLowerCase();
      words = [program];
      if (READERS.has(program) || SEARCHERS.has(program) || program === "git") lookups.push(words);
      else if (!NEUTRAL.has(program)) return undefined;
    }
  }
  return lookups.every(onlyReads) ? lookups : undefined;
}

function onlyReads([program, ...words]: string[]): boolean {
  if (program === "git") return GIT_SEARCHES.has(words[0] ?? "");
  if (program !== "sed" && program !== "find") return true;
  return words.every((word, index) => {
    if (word === "-exec")
      return SEARCHERS.has(words[index + 1] ?? "") || READERS.has(words[index + 1] ?? "");
    return !WRITING_FLAG.test(word) || (program === "find" && word.startsWith("-i"));
  });
}
