import type { EvidenceBatch } from "@/lib/ledger/evidence";
import type { SourceName } from "@/lib/ledger/vocabulary";
import { type Fields, isFields } from "../fields";
import type { Log, Unit } from "../source";
import { reasonOf, Unreadable } from "../unreadable";
import { headOf } from "./chunks";
import type { Cursor } from "./cursor";
import { LONGEST_LINE, readLines } from "./lines";
import { placeOf } from "./place";
import { BatchingWriter, type Outlet } from "./thread-writer";

const MOST_EVENTS_HELD = 2000;

/** The receiver of the evidence failed, which is no fault of the file's. */
export class DeliveryFailure extends Error {}

export class FileLog implements Log<unknown>, Outlet {
  readonly path: string;
  readonly head: string;
  readonly source: SourceName;
  readonly state: unknown;
  readonly place = placeOf;
  /** Problems that the next pass will meet again, if they last, and so stay out of the cursor. */
  readonly passing: Pick<Cursor, "skipped" | "problem"> = { skipped: 0, problem: null };
  private readonly cursor: Cursor;
  private readonly onBatch: (batch: EvidenceBatch) => void;
  private readonly writers = new Map<string, BatchingWriter>();
  private readonly touched = new Set<BatchingWriter>();
  private eventsHeld = 0;
  private itemsVisited: number;
  /** The cursor's clock orders batches, so it also counts what the file held before a rewrite. */
  private latest: number;

  constructor(
    file: { path: string; head: string; source: SourceName },
    cursor: Cursor,
    onBatch: (batch: EvidenceBatch) => void,
  ) {
    this.path = file.path;
    this.head = file.head;
    this.source = file.source;
    this.state = cursor.state;
    this.cursor = cursor;
    this.itemsVisited = cursor.items ?? 0;
    this.latest = cursor.offset > 0 ? cursor.clock : 0;
    this.onBatch = onBatch;
  }

  clock(): number {
    return this.latest;
  }

  records(onRecord: (record: Fields) => void, slim?: (line: string) => string | undefined): void {
    const read = (line: string | null, tally: FileLog["passing"], shorten?: typeof slim) => {
      try {
        const record = recordOf(line, shorten);
        if (record) onRecord(record);
      } catch (error) {
        skip(tally, `line ${this.cursor.lines + 1}`, error);
      }
      this.flushWhenFull();
    };
    const open = readLines(this.path, this.cursor, (line) => read(line, this.cursor, slim));
    read(open.text, this.passing);
    if (this.passing.skipped === 0) open.accept();
  }

  text(): string {
    const text = headOf(this.path, LONGEST_LINE + 1);
    if (text.length > LONGEST_LINE) throw new Unreadable("a document or table is over 128 MiB");
    return text;
  }

  document(): Fields {
    return parseObject(this.text());
  }

  each<Item>(unit: Unit<Item>, items: Iterable<Item>, onItem: (item: Item) => void): void {
    let number = 0;
    for (const item of items) {
      number++;
      this.itemsVisited++;
      try {
        onItem(item);
      } catch (error) {
        skip(this.passing, typeof unit === "string" ? `${unit} ${number}` : unit(item), error);
      }
      this.flushWhenFull();
    }
  }

  keepPlace(): void {
    this.cursor.items = this.itemsVisited;
  }

  thread(session: string, id: string): BatchingWriter {
    let writer = this.writers.get(id);
    if (!writer) {
      writer = new BatchingWriter(this, session, id);
      this.writers.set(id, writer);
    }
    return writer;
  }

  advance(at: number, writer: BatchingWriter): EvidenceBatch["position"] {
    this.touched.add(writer);
    this.eventsHeld++;
    this.latest = Math.max(this.latest, at);
    this.cursor.clock = Math.max(this.cursor.clock, at);
    return [this.cursor.clock, this.cursor.offset + this.itemsVisited];
  }

  deliver(batch: EvidenceBatch): void {
    try {
      this.onBatch(batch);
    } catch (cause) {
      throw new DeliveryFailure("Evidence could not be handed on", { cause });
    }
  }

  flush(): void {
    for (const writer of this.touched) writer.flush();
    this.touched.clear();
    this.eventsHeld = 0;
  }

  private flushWhenFull(): void {
    if (this.eventsHeld >= MOST_EVENTS_HELD) this.flush();
  }
}

function skip(tally: FileLog["passing"], where: string, error: unknown): void {
  if (error instanceof DeliveryFailure) throw error;
  tally.skipped++;
  tally.problem ??= `${where}: ${reasonOf(error)}`;
}

function recordOf(line: string | null, slim?: (line: string) => string | undefined) {
  if (line === null) throw new Unreadable("longer than the limit of 128 MiB");
  if (!line.startsWith("{") && line.trim() === "") return undefined;
  const slimmed = slim ? slim(line) : line;
  if (slimmed === undefined) return undefined;
  if (slimmed.length === line.length) return parseObject(line);
  try {
    return parseObject(slimmed);
  } catch {
    // The cut was made by bytes, and may have met a look-alike deep inside the record.
    return parseObject(line);
  }
}

function parseObject(text: string): Fields {
  const value: unknown = JSON.parse(text);
  if (!isFields(value)) throw new Unreadable("not a JSON object");
  return value;
}
