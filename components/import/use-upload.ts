import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import type { ChosenFile } from "@/components/ui/dropped-files";
import type { ImportSummary } from "@/ingest/summary";
import { messageOf } from "@/lib/errors/user-error";
import { parcelsOf } from "./parcels";
import { send, type UploadProgress } from "./send";

export type Outcome = { name: string } & ({ summary: ImportSummary } | { error: string });

/** Uploads what was chosen, a parcel at a time. One that fails does not stop the rest. */
export function useUpload() {
  const client = useQueryClient();
  const [progress, setProgress] = useState<UploadProgress & { name: string }>();
  const upload = useMutation({
    async mutationFn(files: ChosenFile[]) {
      const { parcels, leftOut } = parcelsOf(files);
      const outcomes: Outcome[] = [];
      for (const parcel of parcels) {
        const { name, body } = parcel;
        setProgress({ name, stage: "sending", done: 0, total: body.size });
        const outcome = await send(parcel, (step) => setProgress({ name, ...step })).then(
          (summary) => ({ name, summary }),
          (error) => ({ name, error: messageOf(error) }),
        );
        outcomes.push(outcome);
      }
      return { outcomes, leftOut };
    },
    onSuccess: () => client.invalidateQueries(),
  });
  return { upload, progress };
}
