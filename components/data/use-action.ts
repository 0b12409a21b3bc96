import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import type { ActionInput, ActionName, ActionResult } from "@/lib/actions";
import { postJson } from "./request";

/** A write. It counts as pending until the reports on screen show its effect. */
export function useAction<Name extends ActionName>(
  name: Name,
): UseMutationResult<ActionResult<Name>, Error, ActionInput<Name>> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (input: ActionInput<Name>) => postJson<ActionResult<Name>>(`/api/${name}`, input),
    onSuccess: () => client.invalidateQueries(),
  });
}
