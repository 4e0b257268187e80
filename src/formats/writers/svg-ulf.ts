import { toSvg } from "../../pictures/files.js";
import type { Format } from "../format.js";

/** The logical form, as a typed tree. */
export default ((results) => toSvg(results, "ulf")) satisfies Format;
