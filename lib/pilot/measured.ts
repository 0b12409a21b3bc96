import type { ChangeFacts } from "@/lib/changes/facts";
import { countOf, formatCount } from "@/lib/format/numbers";
import { type Cluster, figureOf } from "@/lib/stats/bootstrap";
import { type Measure, NEEDS, type Yardstick } from "./measures";
import type { Sample } from "./sample";

/** A figure is unknown when more than this share of a period's changes lack what it needs. */
const MOST_LACKING = 0.1;

/** One period, by one measure. */
export interface Measured {
  /** One for each day. */
  clusters: Cluster[];
  figure: number | null;
  /** Completes "The trial ...". */
  whyUnknown: string | null;
}

const unknown = (whyUnknown: string): Measured => ({ clusters: [], figure: null, whyUnknown });

/** The changes that have what the measure needs, by day, or why too few do. */
function knownDays(sample: Sample, { needs = [] }: Measure): ChangeFacts[][] | string {
  const count = sample.changes.length;
  if (count === 0) return "has no changes";
  let { days } = sample;
  for (const need of needs) {
    const has = NEEDS[need];
    if (sample.changes.every(has)) continue;
    const lacking = count - sample.changes.filter(has).length;
    if (lacking > count * MOST_LACKING) {
      return `lacks the ${need} of ${formatCount(lacking)} of ${countOf(count, "change")}`;
    }
    days = days.map((changes) => changes.filter(has));
  }
  return days;
}

function measuredOf(clusters: Cluster[], { kind }: Measure): Measured {
  const figure = figureOf(clusters);
  if (figure === null)
    return unknown(kind === "duration" ? "has no human review" : "accepted nothing");
  return { clusters, figure: kind === "duration" ? Math.exp(figure) : figure, whyUnknown: null };
}

/** By several yardsticks, a day at a time: a day's changes stay in the processor's cache. */
export function measuredByEach(
  sample: Sample,
  measure: Measure,
  yardsticks: readonly Yardstick[],
): Measured[] {
  const days = knownDays(sample, measure);
  if (typeof days === "string") return yardsticks.map(() => unknown(days));
  const columns = yardsticks.map((yardstick) => ({ yardstick, clusters: [] as Cluster[] }));
  for (const changes of days) {
    const weight = changes.reduce((sum, facts) => sum + measure.weight(facts), 0);
    for (const { yardstick, clusters } of columns) {
      let total = 0;
      for (const facts of changes) total += measure.total(facts, yardstick);
      clusters.push({ total, weight });
    }
  }
  return columns.map(({ clusters }) => measuredOf(clusters, measure));
}

export function measured(sample: Sample, measure: Measure, yardstick: Yardstick): Measured {
  return measuredByEach(sample, measure, [yardstick])[0] as Measured;
}
