import {
  ChartColumnStacked,
  FlaskConical,
  GitCompareArrows,
  GitPullRequest,
  Landmark,
  LayoutDashboard,
  ListTree,
  type LucideIcon,
  PiggyBank,
  Settings,
  Upload,
  Waves,
} from "lucide-react";

export interface PageLink {
  path: string;
  label: string;
  icon: LucideIcon;
}

export const PAGE_GROUPS: PageLink[][] = [
  [
    { path: "/", label: "Overview", icon: LayoutDashboard },
    { path: "/spend", label: "Spend", icon: ChartColumnStacked },
    { path: "/runs", label: "Runs", icon: ListTree },
    { path: "/savings", label: "Savings", icon: PiggyBank },
    { path: "/compare", label: "Compare", icon: GitCompareArrows },
  ],
  [
    { path: "/changes", label: "Changes", icon: GitPullRequest },
    { path: "/flow", label: "Flow", icon: Waves },
    { path: "/pilots", label: "Pilots", icon: FlaskConical },
    { path: "/finance", label: "Finance", icon: Landmark },
  ],
  [
    { path: "/import", label: "Import", icon: Upload },
    { path: "/settings", label: "Settings", icon: Settings },
  ],
];
