import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { Settings } from "@/lib/settings/schema";
import { getJson, postJson } from "./request";
import { REPORTS } from "./use-report";

/** All settings with their defaults, and those that the user set. */
export function useSettings() {
  return useQuery({
    queryKey: [REPORTS, "/api/config"],
    queryFn: () => getJson<{ settings: Settings; user: object }>("/api/config"),
  });
}

function valueAt(tree: unknown, path: string): unknown {
  return path.split(".").reduce((branch, name) => Object(branch)[name], tree);
}

/** One setting by its dotted path. Saving null puts its default back. */
export function useSetting(path: string) {
  const { data } = useSettings();
  const client = useQueryClient();
  const save = useMutation({
    mutationFn: (value: unknown) => postJson("/api/config/set", { key: path, value }),
    onSuccess: () => client.invalidateQueries(),
  });
  return {
    value: valueAt(data?.settings, path),
    isLoaded: data !== undefined,
    isDefault: valueAt(data?.user, path) === undefined,
    save,
  };
}
