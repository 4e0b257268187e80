import { toGoldDialect } from "../dialects.js";
import { atomsOf, type Ulf, withoutIndices } from "../notation.js";
import { analyse } from "./phrase.js";
import { realise } from "./realise.js";
import { refold } from "./refold.js";
import { textOf } from "./words.js";

/** The English that a ULF stands for, in any dialect, with its macros expanded or not. */
export function say(ulf: Ulf): string {
  const plain = withoutIndices(ulf);
  // Schubert's converter spells aspect twice, as in `(have.aux (perf leave.v))`.
  const isConverterDialect = atomsOf(plain).some((atom) => atom.endsWith(".aux"));
  return textOf(realise(analyse(refold(isConverterDialect ? toGoldDialect(plain) : plain))));
}
