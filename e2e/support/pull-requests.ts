import { DAY, HOUR } from "../../lib/time/zone";

interface Spell {
  /** A Monday. */
  from: string;
  weeks: number;
  perDay: number;
  /** About how long each takes to merge. Null leaves them open and unreviewed. */
  hours: number | null;
  author?: string;
  reviewMinutes?: number;
}

const iso = (instant: number) => new Date(instant).toISOString();

/** What `gh pr list --json` prints for a repo with these spells of work. */
export function pullRequests(spells: Spell[]): string {
  const pulls = spells.flatMap(({ from, weeks, perDay, hours, author = "author", reviewMinutes }) =>
    Array.from({ length: weeks * 5 * perDay }, (_, index) => {
      const weekday = Math.floor(index / perDay);
      const createdAt = Date.parse(from) + (weekday + 2 * Math.floor(weekday / 5)) * DAY + 9 * HOUR;
      const mergedAt = hours && iso(createdAt + hours * (0.7 + (index % 7) / 10) * HOUR);
      const review = { author: { login: "reviewer" }, state: "APPROVED", submittedAt: mergedAt };
      return {
        author: { login: author },
        createdAt: iso(createdAt),
        mergedAt,
        files: [{ path: "src/fees/fee.ts", additions: 80, deletions: 0 }],
        reviews: mergedAt ? [review] : [],
        reviewMinutes,
      };
    }),
  );
  return JSON.stringify(
    pulls.map((pull, index) => ({
      ...pull,
      title: `Change ${index + 1}`,
      url: `https://github.com/example/service/pull/${index + 1}`,
    })),
  );
}
