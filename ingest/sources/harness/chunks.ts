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

/** A file's content as UTF-8 without a byte-order mark. Each chunk is valid until the next. */
export function* chunksOf(path: string, firstBytes = CHUNK_BYTES): Generator<Buffer> {
  // Without O_NONBLOCK, opening a named pipe waits for ever.
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const buffer = spareBuffers.pop() ?? Buffer.allocUnsafeSlow(CHUNK_BYTES);
  try {
    if (!fstatSync(file).isFile()) throw new Unreadable("not a regular file");
    let chunk = buffer.subarray(0, readSync(file, buffer, 0, firstBytes, null));
    const decode = decoderFor(chunk);
    while (chunk.length > 0) {
      yield* decode(chunk);
      chunk = buffer.subarray(0, readSync(file, buffer, 0, CHUNK_BYTES, null));
    }
  } finally {
    spareBuffers.push(buffer);
    closeSync(file);
  }
}

function decoderFor(start: Buffer): Decoder {
  if (start.length >= 4 && start.readUInt32LE(0) === ZSTANDARD_MAGIC) return zstandardDecoder();
  if (start[0] === 0xff && start[1] === 0xfe) return textDecoder("utf-16le");
  if (start[0] === 0xfe && start[1] === 0xff) return textDecoder("utf-16be");
  if (start[0] === 0xef && start[1] === 0xbb) return textDecoder("utf-8");
  return (chunk) => [chunk];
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

/** Up to `bytes` from the start, one character per byte. */
export function headOf(path: string, bytes: number): string {
  let head = "";
  for (const chunk of chunksOf(path, Math.min(bytes, CHUNK_BYTES))) {
    head += chunk.toString("latin1", 0, bytes - head.length);
    if (head.length >= bytes) break;
  }
  return head;
}
