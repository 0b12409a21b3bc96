export const savingsReports = {
  findings: () => import("./findings"),
  whatif: () => import("./whatif"),
  levers: () => import("./levers"),
  study: () => import("./study"),
  "study/figures": () => import("./study-figures"),
  compare: () => import("./compare"),
  tags: () => import("./tags"),
};
