/** The finance tab of Settings. */
export function FinanceSettingsSection() {
  return null;
}
