import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { mersenne } from "pure-rand/generator/mersenne";

/** Gives numbers from 0 up to but not including 1. */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  // Unlike the xorshift family, this generator's first values differ well between nearby seeds.
  const generator = mersenne(seed);
  return () => uniformFloat32(generator);
}

/** Spread around 1: half of the values fall below it, and their logarithms have this deviation. */
export function logNormal(random: Random, logDeviation: number): number {
  const normal = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  return Math.exp(logDeviation * normal);
}
