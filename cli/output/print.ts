import { harmless } from "@/lib/format/harmless";

/** A line of the result. */
export function print(text: string): void {
  process.stdout.write(`${harmless(text)}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value ?? null, null, 2));
}

/** A line of progress or a warning, which scripts that read the result do not see. */
export function warn(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}
