export const teamReports = {};
