export const runReports = {};
