import { useMutation } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { postJson } from "@/components/data/request";
import { useSession } from "@/components/data/use-session";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";

/** Starts the demo beside this server, on data of its own, and goes there. */
export function DemoButton() {
  const session = useSession();
  const demo = useMutation({
    mutationFn: () => postJson<{ url: string }>("/api/demo", {}),
    onSuccess: ({ url }) => window.location.assign(url),
  });
  if (!session.data?.offersDemo) return null;
  return (
    <>
      <Button icon={Play} busy={demo.isPending} onClick={() => demo.mutate()}>
        {demo.isPending ? "Generating the demo…" : "Try the demo"}
      </Button>
      <ErrorNotice error={demo.error} />
    </>
  );
}
