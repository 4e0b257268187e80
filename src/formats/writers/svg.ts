import { toSvg } from "../../pictures/files.js";
import { figuresOfText } from "../figures.js";
import type { Format } from "../format.js";

/** One picture, with every layer of each sentence. */
export default ((results) => toSvg(figuresOfText(results))) satisfies Format;
