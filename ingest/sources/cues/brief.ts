import { crc32 } from "@node-rs/crc32";
import { digestOf } from "@/lib/ledger/digest";
import { hiddenNameOf } from "@/lib/ledger/hidden-name";
import type { Role } from "@/lib/ledger/vocabulary";
import type { Place } from "../source";

const OPENING_CHARACTERS = 240;
const MOST_NAMED_PATHS = 20;
const MOST_OPENINGS_HELD = 5000;

const scratch = Buffer.allocUnsafe(2 ** 16);
const openings = new Map<number, Role | undefined>();

/** An instruction opens a sentence or a heading, or follows words that address the worker. */
const LEAD = String.raw`(?:^|[.:!\n] *|\byou(?: are|'re| will(?: be)?) |\byour (?:task|job|goal) is to |\bplease )[#* ]*(?:\w+ly )?`;
const TITLE = String.raw`(?:\byou(?: are|'re)|\bact as|^[# ]*)[^.\n]{0,60}?\b`;

function announcing(verbs: string, titles: string): RegExp {
  return new RegExp(`${LEAD}(?:${verbs})\\b|${TITLE}(?:${titles})\\b`, "i");
}

const OPENINGS: [Role, RegExp][] = [
  [
    "remediator",
    announcing(
      String.raw`(?:fix|address|apply|resolv)(?:e|ing)?\b[^.\n]{0,60}?\b(?:review(?:er)?s?|findings?|feedback)`,
      "remediator",
    ),
  ],
  [
    "reviewer",
    announcing(
      "review(?:ing)?|verify(?:ing)?|audit(?:ing)?|critique|(?:final|code|security) review",
      "reviewer|auditor|verifier",
    ),
  ],
  ["planner", announcing("plan(?:ning)?(?!:)|design(?:ing)?(?!:)", "planner|architect")],
  [
    "implementer",
    announcing(
      "implement(?:ing)?|fix(?:ing)?|refactor(?:ing)?|add(?:ing)?|building",
      "implementer|coder",
    ),
  ],
  [
    "explorer",
    announcing(
      "explor(?:e|ing)|research(?:ing)?|investigat(?:e|ing)|search(?:ing)?|find|locate|i need to understand",
      "explorer|researcher",
    ),
  ],
];

/** The role that a brief's first words announce. Of several, the one that starts first holds. */
function announcedRole(opening: string): Role | undefined {
  let found: Role | undefined;
  let earliest = Number.POSITIVE_INFINITY;
  for (const [role, wording] of OPENINGS) {
    const index = opening.search(wording);
    if (index >= 0 && index < earliest) {
      found = role;
      earliest = index;
    }
  }
  return found;
}

/** A brief is seen in its dispatch and in its worker's log, and many open with the same words. */
export function openingOf(brief: string): Role | undefined {
  const opening = brief.slice(0, OPENING_CHARACTERS).trimStart();
  const digest = digestOf(opening);
  if (openings.size >= MOST_OPENINGS_HELD) openings.clear();
  if (!openings.has(digest)) openings.set(digest, announcedRole(opening));
  return openings.get(digest);
}

/**
 * The Markdown and text files that a brief names. In a script without spaces a name cannot be told
 * from the sentence before it, so nothing up to the last character outside ASCII is kept as written.
 */
export function namedPathsOf(brief: string, place: Place): string[] | undefined {
  const paths = new Set<string>();
  for (const match of brief.matchAll(/\.(?:mdx?|markdown|txt)\b/gi)) {
    const before = brief.slice(Math.max(0, match.index - 300), match.index);
    let start = before.length;
    while (start > 0 && /[\w./\\~:@+\x80-\uffff-]/.test(before.charAt(start - 1))) start--;
    const stem = before.slice(start).replace(/^@|^\w{2,}:(?!\/\/)/, "");
    if (stem.includes("://")) continue;
    const plain = stem.replace(/^.*[^ -~]/s, "");
    if (plain) paths.add(place.relative(plain + match[0]));
    if (plain !== stem) paths.add(hiddenNameOf(place.relative(stem + match[0])));
    if (paths.size >= MOST_NAMED_PATHS) break;
  }
  return paths.size > 0 ? [...paths] : undefined;
}

/** Tells whether two long texts are the same. Too short to give anything of them away. */
export function contentDigest(text: string): number {
  const bytes = text.length > scratch.length ? Buffer.allocUnsafe(text.length) : scratch;
  return crc32(bytes.subarray(0, bytes.write(text, "latin1")));
}
