import { logNormal, type Random, seededRandom } from "@/lib/stats/random";

const SOURCE_TEXT = [
  'export function feeFor(entry: Entry): Money {\n  if (entry.kind === "retry") return ZERO;\n',
  "  const batch = await ledger.open(partner.id, { currency, cutOff });\n",
  "The settlement file lists each payout once — refunds are netted off first.\n",
  '  expect(total(batch)).toEqual(money("12.50", "EUR"));\n}\n\n',
  "Keep the public types as they are, and run the tests before you report back.\n",
].join("");
const FILLER = SOURCE_TEXT.repeat(2000);

/** Seeded choices, so that the same seed always writes the same logs. */
export class Dice {
  private readonly random: Random;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  /** Skewed as sizes are: half fall below the median, and a few far above it. */
  around(median: number): number {
    return Math.ceil(median * Math.min(4, logNormal(this.random, 0.45)));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  hex(digits: number): string {
    let text = "";
    while (text.length < digits) text += this.between(0, 0xffffff).toString(16).padStart(6, "0");
    return text.slice(0, digits);
  }

  uuid(): string {
    return `${this.hex(8)}-${this.hex(4)}-4${this.hex(3)}-a${this.hex(3)}-${this.hex(12)}`;
  }

  /** Text of this length that starts with `opening`. */
  text(characters: number, opening = ""): string {
    return fillerText(characters, opening, this.between(0, SOURCE_TEXT.length));
  }
}

export function fillerText(characters: number, opening: string, start: number): string {
  return opening + FILLER.slice(start, start + Math.max(0, characters - opening.length));
}
