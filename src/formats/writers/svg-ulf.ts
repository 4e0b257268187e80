import { toSvg } from "../../pictures/files.js";
import { figuresOfText } from "../figures.js";
import type { Format } from "../format.js";

/** The logical form, as a typed tree. */
export default ((results) => toSvg(figuresOfText(results), "ulf")) satisfies Format;
