import { Readable } from "node:stream";
import { UserError } from "@/lib/errors/user-error";

const MEBIBYTE = 2 ** 20;

export function streamOf(request: Request): Readable {
  return request.body
    ? Readable.from(request.body as unknown as AsyncIterable<Uint8Array>, { objectMode: false })
    : Readable.from([]);
}

export function refuseIfLonger(bytes: number, mostMebibytes: number): void {
  if (bytes <= mostMebibytes * MEBIBYTE) return;
  const limit = mostMebibytes < 1024 ? `${mostMebibytes} MiB` : `${mostMebibytes / 1024} GiB`;
  throw new UserError(`The upload is over the limit of ${limit}`, "too-large");
}

export async function readBody(request: Request, mostMebibytes: number): Promise<Buffer> {
  refuseIfLonger(Number(request.headers.get("content-length")), mostMebibytes);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of streamOf(request)) {
    size += chunk.length;
    refuseIfLonger(size, mostMebibytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** An empty body is an empty object. */
export async function readJson(request: Request, mostMebibytes: number): Promise<unknown> {
  const text = (await readBody(request, mostMebibytes)).toString();
  try {
    return JSON.parse(text || "{}");
  } catch {
    throw new UserError("The body is not JSON");
  }
}
