export const financeReports = {
  finance: () => import("./statement"),
  "finance/brief": () => import("./brief"),
  "finance/allocation": () => import("./allocation"),
  "finance/totals": () => import("./totals"),
  "finance/billing": () => import("./billing"),
  "finance/checklist": () => import("./checklist"),
};
