import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { Decompress } from "fzstd";
import { Unreadable } from "../unreadable";

const CHUNK_BYTES = 96 * 1024;
const MOST_UNPACKED_BYTES = 32 * 2 ** 30;
/** Four packed bytes can stand for 128 KiB, so little is unpacked at a time. */
const PACKED_BYTES = 2048;
const ZSTANDARD_MAGIC = 0xfd2fb528;

const spareBuffers: Buffer[] = [];

type Decoder = (chunk: Buffer) => Iterable<Buffer>;

/**
 * A file's content as UTF-8 without a byte-order mark, less its first `skip` bytes. Each chunk is
 * valid until the next.
 */
export function* chunksOf(
  path: string,
  { skip = 0, firstBytes = CHUNK_BYTES } = {},
): Generator<Buffer> {
  // Without O_NONBLOCK, opening a named pipe waits for ever.
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const buffer = spareBuffers.pop() ?? Buffer.allocUnsafeSlow(CHUNK_BYTES);
  try {
    if (!fstatSync(file).isFile()) throw new Unreadable("not a regular file");
    let position = 0;
    const read = (most: number) => {
      const bytes = readSync(file, buffer, 0, most, position);
      position += bytes;
      return buffer.subarray(0, bytes);
    };
    let chunk = read(firstBytes);
    const decode = decoderFor(chunk);
    let toSkip = skip;
    if (!decode && skip > position) {
      [position, toSkip] = [skip, 0];
      chunk = read(CHUNK_BYTES);
    }
    for (; chunk.length > 0; chunk = read(CHUNK_BYTES)) {
      for (const content of decode?.(chunk) ?? [chunk]) {
        yield content.subarray(toSkip);
        toSkip = Math.max(0, toSkip - content.length);
      }
    }
  } finally {
    spareBuffers.push(buffer);
    closeSync(file);
  }
}

function decoderFor(start: Buffer): Decoder | undefined {
  if (start.length >= 4 && start.readUInt32LE(0) === ZSTANDARD_MAGIC) return zstandardDecoder();
  if (start[0] === 0xff && start[1] === 0xfe) return textDecoder("utf-16le");
  if (start[0] === 0xfe && start[1] === 0xff) return textDecoder("utf-16be");
  if (start[0] === 0xef && start[1] === 0xbb) return textDecoder("utf-8");
  return undefined;
}

function textDecoder(encoding: string): Decoder {
  const decoder = new TextDecoder(encoding);
  return (chunk) => [Buffer.from(decoder.decode(chunk, { stream: true }))];
}

function zstandardDecoder(): Decoder {
  const ready: Buffer[] = [];
  let unpacked = 0;
  const stream = new Decompress((data) => {
    unpacked += data.length;
    ready.push(Buffer.from(data));
  });
  return function* (chunk) {
    for (let start = 0; start < chunk.length; start += PACKED_BYTES) {
      try {
        stream.push(new Uint8Array(chunk.subarray(start, start + PACKED_BYTES)));
      } catch {
        throw new Unreadable("its Zstandard compression is damaged");
      }
      if (unpacked > MOST_UNPACKED_BYTES) throw new Unreadable("it unpacks to more than 32 GiB");
      yield* ready.splice(0);
    }
  };
}

/** Where the second line begins, or else the file ends. */
export function endOfFirstLine(path: string): number {
  let offset = 0;
  for (const chunk of chunksOf(path)) {
    const end = chunk.indexOf("\n");
    if (end >= 0) return offset + end + 1;
    offset += chunk.length;
  }
  return offset;
}

/** Up to `bytes` from the start, or from `skip`, one character per byte. */
export function headOf(path: string, bytes: number, skip = 0): string {
  let head = "";
  for (const chunk of chunksOf(path, { skip, firstBytes: Math.min(bytes, CHUNK_BYTES) })) {
    head += chunk.toString("latin1", 0, bytes - head.length);
    if (head.length >= bytes) break;
  }
  return head;
}
