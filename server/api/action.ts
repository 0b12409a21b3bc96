import { actions } from "@/lib/actions";
import type { Action } from "@/lib/actions/define";
import { perform } from "@/lib/actions/perform";
import { parseOrRefuse } from "@/lib/errors/parse";
import { requireRole } from "@/lib/team/permission";
import type { Served } from "@/server/service";
import { readJson } from "./body";
import { lookUp } from "./lookup";

const MOST_MEBIBYTES = 256;

export async function answerAction(request: Request, context: Served) {
  const action = await lookUp<Action>(actions, request);
  requireRole(context.account, action.alsoFor);
  const input = parseOrRefuse(action.input, await readJson(request, MOST_MEBIBYTES));
  const result = await perform(action, context, input);
  await context.refreshLedger();
  return result;
}
