/** The ways to get changes in, on Import. */
export function ChangesImportSection() {
  return null;
}
