import { valueAt } from "@/lib/settings/tree";
import { useAction } from "./use-action";
import { useReport } from "./use-report";

/** One setting by its dotted path. Saving null puts its default back. */
export function useSetting(path: string) {
  const { data } = useReport("config");
  const action = useAction("config/set");
  const key = path.split(".");
  return {
    value: valueAt(data?.settings, key),
    isLoaded: data !== undefined,
    isDefault: valueAt(data?.user, key) === undefined,
    action,
    save: (value: unknown, onSuccess?: () => void) => action.mutate({ key, value }, { onSuccess }),
  };
}
