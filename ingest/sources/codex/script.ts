const LONGEST_SCRIPT_SEARCHED = 20_000;
const TOOL_CALL = /\btools\.(\w{1,100})\(/g;
const COMMAND = /\b(?:cmd|command)["']?: *(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|`([^`]*)`)/g;
/** A quote ends it too, since a patch may be a list of strings on one line. */
const PATCH_HEADING = /\*\*\* (?:Add|Update|Delete) File: [^\n\\"'`]+/;

/**
 * Newer models have one tool, `exec`, whose input is JavaScript that calls the others. A script
 * stands for the tool that it calls: an edit if it patches, else a command if it runs any.
 */
export function toolInScript(whole: string): { name: string; input: unknown } {
  const script = whole.slice(0, LONGEST_SCRIPT_SEARCHED);
  const patch = PATCH_HEADING.exec(script)?.[0];
  if (patch && whole.includes("tools.apply_patch")) return { name: "apply_patch", input: patch };
  const names = [...script.matchAll(TOOL_CALL)].map(([, name = ""]) => name);
  const shell = names.find((name) => name.endsWith("_command"));
  if (!shell) return { name: names[0] ?? "exec", input: undefined };
  const commands = [...script.matchAll(COMMAND)].map(
    ([, quoted, single, template]) => quoted?.replace(/\\(.)/g, unescaped) ?? single ?? template,
  );
  return { name: shell, input: { cmd: commands.join("\n") } };
}

function unescaped(_escape: string, character: string): string {
  return character === "n" ? "\n" : character;
}
