import { ROLES } from "@/lib/ledger/vocabulary";
import type { CallRange } from "./address";
import type { CostUnit } from "./cost-units";
import { clip } from "./plot";
import { sumCosts } from "./sum-costs";
import type { WorkerSpan } from "./workers";

/** Of the costliest worker's height, so that cheap ones still show. */
const LEAST_HEIGHT = 0.15;
/** A missing worker is an outline, which needs more room. */
const MISSING_HEIGHT = 0.4;

function stack(
  workers: readonly WorkerSpan[],
  view: CallRange,
  heightOf: (w: WorkerSpan) => number,
) {
  const skyline = new Map<number, number>();
  return workers.flatMap((worker) => {
    const range = clip(worker, view);
    if (!range) return [];
    const height = heightOf(worker);
    let bottom = 0;
    for (let call = range.firstCall; call <= range.lastCall; call++) {
      bottom = Math.max(bottom, skyline.get(call) ?? 0);
    }
    for (let call = range.firstCall; call <= range.lastCall; call++) {
      skyline.set(call, bottom + height);
    }
    return [{ worker, range, bottom, height }];
  });
}

/** The calls between a worker and the next in its lane, where its name can stand. */
function namesOf(blocks: ReturnType<typeof stack>, view: CallRange) {
  return blocks.flatMap(({ worker, range, bottom }, index) => {
    const nextCall = blocks[index + 1]?.range.firstCall ?? view.lastCall + 1;
    const room = clip({ firstCall: range.lastCall + 1, lastCall: nextCall - 1 }, view);
    return room && bottom === 0 ? [{ name: worker.name, room }] : [];
  });
}

/**
 * A lane for each role. A worker's height is its cost, where 1 is the costliest worker's, and
 * workers that ran at once stand on each other.
 */
export function lanesOf(workers: readonly WorkerSpan[], view: CallRange, unit: CostUnit) {
  const amountOf = ({ cost }: WorkerSpan) => cost?.[unit] ?? 0;
  const most = workers.reduce((largest, worker) => Math.max(largest, amountOf(worker)), 0) || 1;
  return ROLES.flatMap((role) => {
    const own = workers.filter((worker) => worker.role === role);
    const blocks = stack(own, view, (worker) =>
      worker.cost ? Math.max(LEAST_HEIGHT, amountOf(worker) / most) : MISSING_HEIGHT,
    );
    if (blocks.length === 0) return [];
    const amount = sumCosts(
      blocks.flatMap(({ worker }) => worker.cost ?? []),
      unit,
    );
    const height = blocks.reduce((top, block) => Math.max(top, block.bottom + block.height), 0);
    const names = namesOf(blocks, view);
    const missing = blocks.filter(({ worker }) => !worker.cost).length;
    return [{ role, blocks, names, height, missing, amount }];
  });
}
