import { actions } from "@/lib/actions";
import type { Action } from "@/lib/actions/define";
import { parseOrRefuse } from "@/lib/errors/parse";
import type { Context } from "@/lib/store/context";
import { readJson } from "./body";
import { lookUp } from "./lookup";

const MOST_MEBIBYTES = 256;

export async function answerAction(request: Request, context: Context) {
  const action = await lookUp<Action>(actions, request);
  const input = parseOrRefuse(action.input, await readJson(request, MOST_MEBIBYTES));
  const result = await action.run(context, input);
  return result;
}
