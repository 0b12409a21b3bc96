export const flowReports = {};
