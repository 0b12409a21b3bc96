import { sumBy } from "@/lib/collections/groups";
import type { breakdownOf } from "@/lib/runs/breakdown";
import type { CostUnit } from "@/lib/runs/cost-units";

/** The controller's share of a run, and its costliest component's. Null where there is no cost. */
export function sharesOf({ parts, components }: ReturnType<typeof breakdownOf>, unit: CostUnit) {
  const total = sumBy(parts, (part) => part[unit]);
  const [costliest] = components.toSorted((a, b) => b[unit] - a[unit]);
  if (!costliest || total === 0) return null;
  const ofController = parts.filter(({ key }) => key.startsWith("controller-"));
  return {
    controller: sumBy(ofController, (part) => part[unit]) / total,
    costliest: { component: costliest.key, share: costliest[unit] / total },
  };
}
