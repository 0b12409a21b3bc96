export const importReports = {};
