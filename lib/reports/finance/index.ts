export const financeReports = {
  finance: () => import("./statement"),
  "finance/totals": () => import("./totals"),
  "finance/billing": () => import("./billing"),
  "finance/checklist": () => import("./checklist"),
};
