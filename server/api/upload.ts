import * as z from "zod";
import { importUpload } from "@/ingest/upload";
import { parseOrRefuse } from "@/lib/errors/parse";
import { nameField } from "@/lib/team/account";
import { senderOf } from "@/lib/team/permission";
import type { Served } from "@/server/service";
import { streamOf } from "./body";
import { withProgress } from "./progress";

export const uploadQuery = z.strictObject({
  name: z.string().optional().describe("The file's name"),
  person: nameField.optional().describe("Whose spend it is"),
});

export function answerUpload(request: Request, { store, account, log }: Served) {
  const given = parseOrRefuse(uploadQuery, Object.fromEntries(new URL(request.url).searchParams));
  const options = {
    name: given.name,
    person: senderOf(account, given.person),
    size: Number(request.headers.get("content-length")),
  };
  return withProgress(request, log, (onProgress) =>
    importUpload(store, streamOf(request), { ...options, onProgress }),
  );
}
