import type { Option } from "@/components/ui/fields";
import type { AccountRole } from "@/lib/team/account";

export const ROLE_OPTIONS: Option<AccountRole>[] = [
  { value: "member", label: "Member" },
  { value: "finance", label: "Finance" },
  { value: "admin", label: "Admin" },
];

export const ROLES_EXPLAINED =
  "Members push, upload and read. Finance sees Finance and spend in sums, with no run labels or paths. Admins also change settings and accounts.";
