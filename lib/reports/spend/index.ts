export const spendReports = {};
