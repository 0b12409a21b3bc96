import { ApiError, withQuery } from "@/components/data/request";
import type { ImportProgress, ImportSummary } from "@/ingest/summary";
import type { Parcel } from "./parcels";

export interface UploadProgress extends Omit<ImportProgress, "stage"> {
  stage: ImportProgress["stage"] | "sending";
}

interface Line {
  progress?: ImportProgress;
  summary?: ImportSummary;
  error?: string;
}

const MOST_BYTES = 4 * 2 ** 30;
const BROKE_OFF =
  "The upload broke off. Check that Outlay is running and that no agent is writing to these files, then try again: nothing is counted twice.";

function parseLine(text: string | undefined): Line {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return {};
  }
}

/** By XMLHttpRequest, because `fetch` does not tell how much has been sent. */
export function send({ name, body }: Parcel, onProgress: (progress: UploadProgress) => void) {
  return new Promise<ImportSummary>((resolve, reject) => {
    // A browser shows no answer until it has sent everything, so the server's refusal would be late.
    if (body.size > MOST_BYTES)
      throw new Error("An upload may be at most 4 GiB. Import it in parts.");
    const request = new XMLHttpRequest();
    request.open("POST", withQuery("/api/ingest", { name }));
    request.setRequestHeader("Accept", "application/x-ndjson");
    request.setRequestHeader("Content-Type", "application/octet-stream");
    request.upload.onprogress = ({ loaded, total }) =>
      onProgress({ stage: "sending", done: loaded, total });
    request.onprogress = () => {
      const { progress } = parseLine(request.responseText.slice(-1000).split("\n").at(-2));
      if (progress) onProgress(progress);
    };
    request.onloadend = () => {
      const { summary, error } = parseLine(request.responseText.trimEnd().split("\n").at(-1));
      const refusal = request.status >= 400 ? `The server answered ${request.status}.` : BROKE_OFF;
      if (summary) resolve(summary);
      else reject(new ApiError(error ?? refusal, request.status));
    };
    request.send(body);
  });
}
