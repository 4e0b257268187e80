import { toSvg } from "../../pictures/files.js";
import { figuresOfText } from "../figures.js";
import type { Format } from "../format.js";

/** The UDS graph, with its attributes. */
export default ((results) => toSvg(figuresOfText(results), "uds")) satisfies Format;
