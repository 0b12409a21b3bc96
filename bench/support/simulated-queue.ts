import { divergenceAt } from "@/lib/flow/divergence";
import { tallyOf } from "@/lib/flow/tally";
import { logNormal, seededRandom } from "@/lib/stats/random";
import { DAY } from "@/lib/time/zone";

const SETTLING_WEEKDAYS = 60;
const WATCHED_WEEKDAYS = 20;
const BURSTINESS = 0.5;

export interface Flood {
  /** Arrivals over capacity, before and during the four weeks that are watched. */
  before: number;
  during: number;
}

/** From a clock of weekdays to one with weekends. */
const instantOf = (weekdays: number) => (weekdays + 2 * Math.floor(weekdays / 5)) * DAY;

/** The first watched day that ends with the alarm on, in a first-come queue with bursty arrivals. */
export function firstAlarmDay({ before, during }: Flood, perWeekday: number, seed: number) {
  const random = seededRandom(seed);
  const gapAt = (rate: number) => -Math.log(1 - random()) / rate;
  const capacity = perWeekday / before;
  const arrivals: number[] = [];
  for (let day = 0; day < SETTLING_WEEKDAYS + WATCHED_WEEKDAYS; day++) {
    const burst = logNormal(random, BURSTINESS) / Math.exp(BURSTINESS ** 2 / 2);
    const rate = capacity * (day < SETTLING_WEEKDAYS ? before : during) * burst;
    for (let at = gapAt(rate); at < 1; at += gapAt(rate)) arrivals.push(day + at);
  }
  let freeAt = 0;
  const departures = arrivals.map((at) => {
    freeAt = Math.max(freeAt, at) + gapAt(capacity);
    return freeAt;
  });
  const traffic = {
    firstAt: 0,
    arrivals: tallyOf(arrivals, instantOf),
    departures: tallyOf(departures, instantOf),
  };
  const days = Array.from({ length: 28 }, (_, index) => index + 1);
  return days.find((day) => divergenceAt(traffic, instantOf(SETTLING_WEEKDAYS) + day * DAY).alarm);
}
