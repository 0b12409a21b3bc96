export const financeReports = {};
