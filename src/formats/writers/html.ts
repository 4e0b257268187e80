import { toHtml } from "../../pictures/files.js";
import { figuresOfText } from "../figures.js";
import type { Format } from "../format.js";

/** A page that needs no other file, with every layer of each sentence. */
export default ((results) => toHtml(figuresOfText(results))) satisfies Format;
