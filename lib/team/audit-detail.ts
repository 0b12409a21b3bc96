const SECRET_NAME = /(token|password|secret)$/i;
const LONGEST_TEXT = 4000;
const LONGEST_LIST = 50;
const LONGEST_DETAIL = 16_000;

function cut(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest)}… (${text.length} characters)` : text;
}

/** An action's input as the audit log keeps it: without secrets, and of bounded length. */
export function auditDetail(input: unknown): string {
  const json = JSON.stringify(input ?? {}, (name, value) => {
    if (Array.isArray(value) && value.length > LONGEST_LIST) return `(${value.length} items)`;
    if (typeof value !== "string") return value;
    if (SECRET_NAME.test(name)) return "(hidden)";
    return cut(value, LONGEST_TEXT).replace(/(?<=:\/\/)[^\s/@]+@/g, "(hidden)@");
  });
  return cut(json, LONGEST_DETAIL);
}
