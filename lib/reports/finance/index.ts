export const financeReports = {
  finance: () => import("./statement"),
  "finance/billing": () => import("./billing"),
  "finance/checklist": () => import("./checklist"),
};
