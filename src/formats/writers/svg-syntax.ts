import { toSvg } from "../../pictures/files.js";
import type { Format } from "../format.js";

/** The arcs over the words. */
export default ((results) => toSvg(results, "syntax")) satisfies Format;
