import * as z from "zod";
import { UserError } from "@/lib/errors/user-error";
import { type GateAnswer, gateSentence } from "@/lib/flow/state";
import gates from "@/lib/reports/flow/gates";
import { swapAnnounced } from "@/lib/store/announced-gates";
import { defineAction } from "../define";

const PATIENCE_MS = 10_000;

/** The address is a secret, so it is neither a setting nor a part of any message. */
function webhookUrl(): string {
  const url = z.url({ protocol: /^https?$/ }).safeParse(process.env.OUTLAY_GATE_WEBHOOK);
  if (url.success) return url.data;
  throw new UserError("Set OUTLAY_GATE_WEBHOOK to the webhook's http or https address.");
}

/** Why the post failed, if it did. */
async function post(url: string, gate: GateAnswer): Promise<string | undefined> {
  const { repo, decision, reasons, mustClear, asOf } = gate;
  const text = [gateSentence(gate), ...reasons, ...mustClear].join("\n");
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ text, repo, decision, reasons, mustClear, asOf }),
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => undefined);
  await response?.body?.cancel();
  if (!response) return "could not be reached";
  return response.ok ? undefined : `answered ${response.status}`;
}

export default defineAction({
  summary: "Post each gate whose state has changed to the webhook in OUTLAY_GATE_WEBHOOK",
  alsoFor: [],
  input: z.strictObject({}),
  async run(context) {
    if (context.isDemo) throw new UserError("The demo posts to no webhook.");
    const url = webhookUrl();
    const posted: Pick<GateAnswer, "repo" | "decision">[] = [];
    for (const gate of (await gates.run(context, {})).gates) {
      const { repo, decision } = gate;
      const before = await swapAnnounced(context.store, repo, decision);
      // A repo that is seen for the first time is news only if it is paused.
      if (before === undefined || (before === "" && decision !== "pause")) continue;
      const failure = await post(url, gate);
      if (failure) {
        await swapAnnounced(context.store, repo, before);
        throw new UserError(`The webhook ${failure}. The next check tries again.`, "unavailable");
      }
      posted.push({ repo, decision });
    }
    return { posted };
  },
});
