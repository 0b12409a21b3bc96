import { useMutation } from "@tanstack/react-query";
import { postJson } from "@/components/data/request";

/** Signs in or out. The page then loads afresh, so that nobody sees what was cached for another. */
export function useSessionChange(route: "sign-in" | "sign-out" | "join", destination?: string) {
  return useMutation({
    mutationFn: (form: Record<string, string>) => postJson(`/api/${route}`, form),
    onSuccess: () => (destination ? location.replace(destination) : location.reload()),
  });
}
