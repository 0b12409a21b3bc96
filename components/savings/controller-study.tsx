/** The controller study, on Spend. */
export function ControllerStudy() {
  return null;
}
