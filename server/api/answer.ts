import { readContext } from "@/lib/store/context";
import { admit } from "@/server/accounts/caller";
import type { Service } from "@/server/service";
import { answerAction } from "./action";
import { failureOf } from "./failure";
import { nameOf } from "./lookup";
import { answerReport } from "./report";
import { type Route, routes } from "./routes";

function routeOf(request: Request): Route {
  const method = request.method === "HEAD" ? "GET" : request.method;
  const handle = method === "GET" ? answerReport : answerAction;
  // Any account gets as far as a report or an action, which then says whom it is for.
  return routes[`${method} ${nameOf(request)}`] ?? { access: "finance", handle };
}

/** Every request to the API passes here, so each has its caller checked and fails in the same way. */
export async function answer(service: Service, request: Request): Promise<Response> {
  try {
    const { access, handle } = routeOf(request);
    const context = await readContext(service.store);
    const account = await admit(service, request, access);
    const result = await handle(request, { ...service, ...context, account });
    return result instanceof Response ? result : Response.json(result ?? null);
  } catch (cause) {
    const { error, status } = failureOf(cause, service.log);
    return Response.json({ error }, { status });
  }
}
