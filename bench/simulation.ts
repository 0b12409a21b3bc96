import { parseArgs } from "node:util";
import { formatCount, formatPercent } from "@/lib/format/numbers";
import { median } from "@/lib/stats/quantiles";
import { USUAL } from "./support/simulated-changes";
import { type Scenario, simulatedVerdict } from "./support/simulated-pilot";
import { type Flood, firstAlarmDay } from "./support/simulated-queue";

// Prints the tables of docs/pilots.md and docs/flow.md. Run N has seed N, so they repeat exactly.
const { values } = parseArgs({ options: { runs: { type: "string", default: "1000" } } });
const seeds = Array.from({ length: Number(values.runs) }, (_, index) => index + 1);

const SIZES = [20, 50, 100];
const WEEKDAYS_IN_PERIOD = 20;
const MOST_FALSE_EXPANSIONS = 0.05;

const SCENARIOS: Record<string, Scenario> = {
  "No change": USUAL,
  "No change, but periods drift by about 15%": { ...USUAL, drift: 0.15 },
  "Gain: time and effort 30% lower": { ...USUAL, time: 0.7, effort: 0.7 },
  "Gain: time and effort halved": { ...USUAL, time: 0.5, effort: 0.5 },
  "Harm: time and failures doubled, effort 1.5×": { time: 2, effort: 1.5, failureRate: 0.2 },
  "Harm: time and effort halved, failures 25%": { time: 0.5, effort: 0.5, failureRate: 0.25 },
};

const FLOODS: Record<string, Flood> = {
  "Stable at 70% load (false alarm)": { before: 0.7, during: 0.7 },
  "Stable at 85% load (false alarm)": { before: 0.85, during: 0.85 },
  "From 70% to 125% load": { before: 0.7, during: 1.25 },
  "From 70% to 175% load": { before: 0.7, during: 1.75 },
};

const printRow = (cells: string[]) => console.log(`| ${cells.join(" | ")} |`);

function printHeading(first: string, titles: string[]) {
  printRow([first, ...titles]);
  printRow(["---", ...titles.map(() => "---:")]);
}

printHeading(
  "Truth",
  ["Expand", "Stop"].flatMap((verdict) => SIZES.map((size) => `${verdict}, ${size}`)),
);
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  const runs = SIZES.map((size) => seeds.map((seed) => simulatedVerdict(scenario, size, seed)));
  const sharesOf = (wanted: string) =>
    runs.map((verdicts) => verdicts.filter((verdict) => verdict === wanted).length / seeds.length);
  printRow([name, ...[...sharesOf("expand"), ...sharesOf("stop")].map(formatPercent)]);
  if (scenario === USUAL && Math.max(...sharesOf("expand")) > MOST_FALSE_EXPANSIONS) {
    console.error("With no change, the rule expands in over 5% of runs.");
    process.exitCode = 1;
  }
}

console.log();
printHeading(
  "Queue",
  SIZES.map((size) => `${size} changes in four weeks`),
);
for (const [name, flood] of Object.entries(FLOODS)) {
  const cells = SIZES.map((size) => {
    const days = seeds.flatMap(
      (seed) => firstAlarmDay(flood, size / WEEKDAYS_IN_PERIOD, seed) ?? [],
    );
    const when = flood.during > 1 ? ` (day ${formatCount(median(days))})` : "";
    return formatPercent(days.length / seeds.length) + when;
  });
  printRow([name, ...cells]);
}
