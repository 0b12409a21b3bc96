import { createReadStream } from "node:fs";
import { UserError } from "@/lib/errors/user-error";
import { decodeText } from "@/lib/format/decode-text";

const MEBIBYTE = 2 ** 20;

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "you may not read it",
};

/** A file that the user named, or stdin for `-`. */
export async function readUserFile(path: string, mostMebibytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > mostMebibytes * MEBIBYTE)
        throw new Error(`it is over the limit of ${mostMebibytes} MiB`);
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new UserError(`Cannot read ${path}: ${REASONS[code] ?? message}`);
  }
  return Buffer.concat(chunks);
}

/** A small file of text, such as settings, however the editor encoded it. */
export async function readUserText(path: string): Promise<string> {
  return decodeText(await readUserFile(path, 4));
}
