import { formatCount, formatTokens } from "@/lib/format/numbers";
import { COMPACTION_SERIES } from "./measures";
import type { ControllerPoint } from "./study";

const [WIDTH, HEIGHT] = [720, 280];
const [LEFT, RIGHT, TOP, BOTTOM] = [52, 20, 24, 40];

/** Round ticks from zero to just past the largest value. */
function ticksTo(largest: number): number[] {
  const rough = Math.max(1, largest / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  return Array.from({ length: Math.floor(largest / step) + 2 }, (_, index) => index * step);
}

/** Peak context against run length, as SVG that holds only numbers and our own words. */
export function scatterSvg(points: readonly ControllerPoint[]): string {
  const across = ticksTo(Math.max(...points.map(({ calls }) => calls)));
  const up = ticksTo(Math.max(...points.map(({ peakContext }) => peakContext)));
  const x = (calls: number) =>
    Math.round(LEFT + (calls / (across.at(-1) ?? 1)) * (WIDTH - LEFT - RIGHT));
  const y = (size: number) =>
    Math.round(HEIGHT - BOTTOM - (size / (up.at(-1) ?? 1)) * (HEIGHT - TOP - BOTTOM));
  const label = (text: string, left: number, top: number, anchor: string) =>
    `<text x="${left}" y="${top}" text-anchor="${anchor}">${text}</text>`;
  const marks = [
    label("Peak context, in tokens", 0, 10, "start"),
    label("The controller's calls", (LEFT + WIDTH) / 2, HEIGHT - 4, "middle"),
    ...across.map((calls) => label(formatCount(calls), x(calls), y(0) + 16, "middle")),
    ...up.map((size) => label(formatTokens(size), LEFT - 8, y(size) + 4, "end")),
    ...up.map((size) => `<path d="M${LEFT} ${y(size)}H${WIDTH - RIGHT}"/>`),
    ...COMPACTION_SERIES.flatMap(({ label: name, colour, holds }, index) => [
      `<circle cx="${WIDTH - 250 + index * 140}" cy="6" r="4" style="fill:${colour}"/>`,
      label(name, WIDTH - 240 + index * 140, 10, "start"),
      ...points
        .filter(holds)
        .map(
          ({ calls, peakContext }) =>
            `<circle cx="${x(calls)}" cy="${y(peakContext)}" r="4" style="fill:${colour}"/>`,
        ),
    ]),
  ];
  return `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Peak context against run length">${marks.join("")}</svg>`;
}
