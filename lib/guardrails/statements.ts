import type { SourceLine } from "./diff";
import type { Language } from "./languages";

export interface Statement extends SourceLine {
  /** Equal for statements that differ only in layout. */
  form: string;
}

interface CodeLine extends SourceLine {
  /** With strings blanked, so that nothing in them is taken for code. */
  code: string;
}

const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`/g;
const MOST_LINES = 40;

export function formOf(text: string): string {
  return text
    .replace(/\s+/g, "")
    .replaceAll("'", '"')
    .replace(/[,;](?=[)\]}]|$)/g, "");
}

/** Code that is commented out is gone. */
export function codeOf(lines: readonly SourceLine[], { comment }: Language): CodeLine[] {
  let isInComment = false;
  return lines.flatMap(({ line, text }) => {
    const blanked = text.replace(STRING, (string) => `"${" ".repeat(string.length - 2)}"`);
    const wasInComment = isInComment;
    if (blanked.includes("*/") || /^=end/.test(text)) isInComment = false;
    else if (/^\s*\/\*|^=begin/.test(blanked)) isInComment = true;
    const code = blanked.replace(comment, (found) => " ".repeat(found.length)).trimEnd();
    if (wasInComment || isInComment || !code) return [];
    return [{ line, text: text.slice(0, code.length), code }];
  });
}

const depthOf = (code: string) =>
  (code.match(/[([{]/g)?.length ?? 0) - (code.match(/[)\]}]/g)?.length ?? 0);

function statementOf(lines: SourceLine[]): Statement {
  const text = lines.map((each) => each.text.trim()).join(" ");
  return { line: lines[0]?.line ?? 1, text, form: formOf(text) };
}

/** Whole assertions, over however many lines they run. */
export function assertionsIn(lines: readonly CodeLine[], { assertion }: Language): Statement[] {
  const statements: Statement[] = [];
  for (const [first, { code }] of lines.entries()) {
    if (!assertion.test(code) || /^\s*(import|use|from)\b/.test(code)) continue;
    let end = first + 1;
    let depth = depthOf(code);
    const goesOn = (next?: CodeLine) => next && (depth > 0 || /^\s*\./.test(next.code));
    while (end - first < MOST_LINES && goesOn(lines[end]))
      depth += depthOf(lines[end++]?.code ?? "");
    // In Go the condition before a `t.Error` is what asserts.
    const isGuarded =
      /\.(Error|Fatal|Fail)/.test(code) && /\bif .*\{$/.test(lines[first - 1]?.code ?? "");
    statements.push(statementOf(lines.slice(isGuarded ? first - 1 : first, end)));
  }
  return statements;
}

export function linesMatching(lines: readonly CodeLine[], pattern: RegExp): Statement[] {
  return lines.filter(({ code }) => pattern.test(code)).map((line) => statementOf([line]));
}

/** Those of `these` that `those` have no equal for, one for one. */
export function without<Item extends { form: string }>(these: Item[], those: Item[]): Item[] {
  const spare = new Map<string, number>();
  for (const { form } of those) spare.set(form, (spare.get(form) ?? 0) + 1);
  return these.filter(({ form }) => {
    const left = spare.get(form) ?? 0;
    spare.set(form, left - 1);
    return left <= 0;
  });
}
