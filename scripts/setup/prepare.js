// npm runs this to pack the project or to install it from git, and after any install in a checkout.
import { build, install } from "./steps.js";

const { npm_command, npm_config_global, npm_config_install_links, npm_config_local_prefix } =
  process.env;
const isGlobal = npm_config_global === "true";
// A git install runs it twice, and the second pass makes the package.
const isFirstPass = Boolean(process.env._PACOTE_NO_PREPARE_);

if (isFirstPass && isGlobal && npm_config_install_links !== "true") {
  console.error(
    "npm would leave a dead link. Add --install-links to install Outlay globally from git.",
  );
  process.exit(1);
}
const isOwnInstall =
  npm_config_local_prefix === process.cwd() && ["ci", "install"].includes(npm_command) && !isGlobal;
if (!isFirstPass && !isOwnInstall) {
  install();
  build();
}
