import { useSession } from "@/components/data/use-session";

/** Members read the Finance page; admins and finance also change it. */
export function useMayEdit(): boolean {
  const { data } = useSession();
  return data !== undefined && data.account?.role !== "member";
}
