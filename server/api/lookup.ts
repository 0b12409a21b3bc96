import { UserError } from "@/lib/errors/user-error";

export function nameOf(request: Request): string {
  return new URL(request.url).pathname.replace(/^\/api\//, "");
}

/** Loads the report or action that a request's path names. */
export async function lookUp<Loaded>(
  list: Record<string, () => Promise<{ default: Loaded }>>,
  request: Request,
): Promise<Loaded> {
  const name = nameOf(request);
  const load = Object.hasOwn(list, name) ? list[name] : undefined;
  if (!load) throw new UserError(`There is no ${request.method} /api/${name}`, "not-found");
  return (await load()).default;
}
