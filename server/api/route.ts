import type { Audience } from "@/lib/reports/define";
import { type Context, readContext } from "@/lib/store/context";
import { running } from "@/server/running";
import { failureOf } from "./failure";

/** Anything but a `Response` is sent as JSON. */
type Handler = (request: Request, context: Context) => unknown;

/** Every route handler is made here, so that each checks its caller and fails in the same way. */
export function route(_audience: Audience, handle: Handler) {
  return async (request: Request): Promise<Response> => {
    try {
      const answer = await handle(request, await readContext(running().store));
      return answer instanceof Response ? answer : Response.json(answer ?? null);
    } catch (cause) {
      const { error, status } = failureOf(cause);
      return Response.json({ error }, { status });
    }
  };
}
