export const savingsReports = {};
