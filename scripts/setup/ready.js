// Before `npm start` and `npm test`: installs and builds, unless that is already done.
import { build, install } from "./steps.js";

install();
build();
