import { toSvg } from "../../pictures/files.js";
import { figuresOfText } from "../figures.js";
import type { Format } from "../format.js";

/** The arcs over the words. */
export default ((results) => toSvg(figuresOfText(results), "syntax")) satisfies Format;
