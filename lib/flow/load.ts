import { DAY } from "@/lib/time/zone";
import { inWindow, type Traffic, WINDOW, WINDOW_DAYS } from "./divergence";
import type { Rules } from "./settings";

/** How far back "recently" reaches, for capacity and for the waits of finished changes. */
export const RECENT_DAYS = 90;

export interface Load {
  /** Changes in 14 days. */
  capacity: number | null;
  basis: "assumed" | "estimated";
  rho: number | null;
  /** Waiting time as a multiple of review time. Null at full load, where it has no bound. */
  waitFactor: number | null;
  whyUnknown: string | null;
}

export function waitFactorOf(rho: number): number | null {
  return rho < 1 ? rho / (1 - rho) : null;
}

function bestWindow({ departures }: Traffic, at: number): number {
  const before = departures.upTo(at - RECENT_DAYS * DAY);
  let best = 0;
  for (const end of departures.instants.subarray(before, departures.upTo(at))) {
    best = Math.max(best, Math.min(inWindow(departures, end), departures.upTo(end) - before));
  }
  return best;
}

export function loadAt(traffic: Traffic, at: number, rules: Rules): Load {
  const basis = rules.capacity === undefined ? "estimated" : "assumed";
  const unknown = (whyUnknown: string): Load => {
    return { capacity: rules.capacity ?? null, basis, rho: null, waitFactor: null, whyUnknown };
  };
  if (at - traffic.firstAt < WINDOW) return unknown(`Under ${WINDOW_DAYS} days of history.`);
  const capacity = rules.capacity ?? bestWindow(traffic, at);
  if (capacity === 0) return unknown(`No change left review in the last ${RECENT_DAYS} days.`);
  const rho = inWindow(traffic.arrivals, at) / capacity;
  return { capacity, basis, rho, waitFactor: waitFactorOf(rho), whyUnknown: null };
}
