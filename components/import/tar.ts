import type { ChosenFile } from "@/components/ui/dropped-files";

const BLOCK = 512;
const encoder = new TextEncoder();

function headerOf(type: "file" | "name of the next", size: number) {
  const block = new Uint8Array(BLOCK);
  const put = (offset: number, text: string) => block.set(encoder.encode(text), offset);
  put(0, "entry");
  put(124, size.toString(8).padStart(11, "0"));
  put(148, " ".repeat(8));
  put(156, type === "file" ? "0" : "L");
  put(257, "ustar  ");
  const checksum = block.reduce((sum, byte) => sum + byte, 0);
  put(148, `${checksum.toString(8).padStart(6, "0")}\0`);
  return block;
}

function entryOf(type: Parameters<typeof headerOf>[0], content: Blob): BlobPart[] {
  const padding = new Uint8Array((BLOCK - (content.size % BLOCK)) % BLOCK);
  return [headerOf(type, content.size), content, padding];
}

/**
 * A GNU tar that only refers to the files, so that the browser streams them from disk. Archive
 * libraries read every file into memory.
 */
export function tarOf(files: readonly ChosenFile[]): Blob {
  const entries = files.flatMap(({ path, file }) => [
    ...entryOf("name of the next", new Blob([`${path}\0`])),
    ...entryOf("file", file),
  ]);
  return new Blob([...entries, new Uint8Array(2 * BLOCK)]);
}
