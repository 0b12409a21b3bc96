import { createReadStream } from "node:fs";
import { UserError } from "@/lib/errors/user-error";
import { decodeText } from "@/lib/format/decode-text";
import { fileFailure } from "./file-failure";

const MEBIBYTE = 2 ** 20;

/** A file that the user named, or stdin for `-`. */
export async function readUserFile(path: string, mostMebibytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > mostMebibytes * MEBIBYTE)
        throw new UserError(`Cannot read ${path}: it is over the limit of ${mostMebibytes} MiB`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileFailure("read", path, error);
  }
  return Buffer.concat(chunks);
}

/** A small file of text, such as settings, however the editor encoded it. */
export async function readUserText(path: string): Promise<string> {
  return decodeText(await readUserFile(path, 4));
}
