import { UserError } from "@/lib/errors/user-error";
import { route } from "@/server/api/route";
import { running } from "@/server/running";

export const POST = route("admin", async () => {
  const { startDemo } = running();
  if (!startDemo) throw new UserError("Run `outlay demo` on your own machine", "conflict");
  return { url: await startDemo() };
});
