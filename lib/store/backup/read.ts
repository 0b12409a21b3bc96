import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { UserError } from "@/lib/errors/user-error";
import { headerSchema, lineSchema } from "./format";

const LONGEST_LINE = 256 * 2 ** 20;

async function* linesOf(source: Readable): AsyncGenerator<string> {
  let rest = "";
  // A failure of either stream ends the loop below.
  for await (const chunk of pipeline(
    source,
    createGunzip({ chunkSize: 2 ** 18 }),
    () => {},
  ).setEncoding("utf8")) {
    const lines: string[] = chunk.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    if (rest.length > LONGEST_LINE) throw new Error("A line is too long");
    yield* lines;
  }
}

export function damagedBackup(): UserError {
  return new UserError("The backup is damaged or cut short. Nothing was changed.");
}

/** Checks the header at once. The pages end in a refusal unless the file is whole. */
export async function readBackup(source: Readable) {
  const lines = linesOf(source);
  const header = await lines
    .next()
    .then(({ value }) => headerSchema.parse(JSON.parse(value)))
    .catch(() => {
      throw new UserError("This is not a file that `outlay backup` wrote, or it is damaged");
    });

  async function* pages() {
    let rows = 0;
    let announced: number | undefined;
    try {
      for await (const text of lines) {
        const line = lineSchema.parse(JSON.parse(text));
        if ("end" in line) announced = line.rows;
        else {
          rows += line.rows.length;
          yield line;
        }
      }
    } catch {
      throw damagedBackup();
    }
    if (announced !== rows) throw damagedBackup();
  }
  return { ...header, pages: pages() };
}
