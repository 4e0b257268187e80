import { toSvg } from "../../pictures/files.js";
import type { Format } from "../format.js";

/** The UDS graph, with its attributes. */
export default ((results) => toSvg(results, "uds")) satisfies Format;
