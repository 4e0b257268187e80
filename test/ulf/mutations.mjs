// Seeded damage to well-typed ULFs. No mutation consults the checker, so some results are well typed by luck.

/** Tags of one type stand together. */
const TAG_TYPES = "v n a pro d p p-arg ps pq cc rel mod-a mod-n adv-a adv-e,adv-s,adv-f aux-s,aux-v x,yn,gr,sent"
  .split(" ")
  .map((type) => type.split(","));

/** The operators that change their operand's type. To drop `plur` or `not` only changes the meaning. */
const SHIFTERS = new Set(
  "k to ka ke that tht whether ans-to mod-n mod-a adv-a adv-e adv-s adv-f nquan fquan = n+preds np+preds n+post set-of".split(
    " ",
  ),
);

const isList = Array.isArray;
const withoutHead = ([, ...rest]) => (rest.length === 1 ? rest[0] : rest);

/** Each kind gives the forms that could replace a subform of a ULF. */
export const MUTATIONS = {
  "wrong tag": (form) => {
    const [, stem, tag] = (!isList(form) && /^([^|"]+)\.([a-z-]+)$/.exec(form)) || [];
    if (!stem) return [];
    return TAG_TYPES.filter((type) => !type.includes(tag)).map(([other]) => `${stem}.${other}`);
  },
  "dropped operator": (form) => (isList(form) && SHIFTERS.has(form[0]) ? [withoutHead(form)] : []),
  "dropped tense": (form) => (isList(form) && ["pres", "past", "cf"].includes(form[0]) ? [withoutHead(form)] : []),
  "moved bracket": (form) => (isList(form) ? form.flatMap((_, at) => bracketMoves(form, at)) : []),
  "unbound hole": (form, ulf) => {
    if (isList(form)) return form[0] === "sub" ? [form[2]] : [];
    return form.endsWith(".pro") && ![ulf].flat(Infinity).includes("sub") ? ["*h"] : [];
  },
};

/** Moves either bracket of one element past one neighbour, inwards or outwards. */
function bracketMoves(form, at) {
  const inner = form[at];
  if (!isList(inner)) return [];
  const moves = [
    form.toSpliced(at, 1, inner[0], inner.slice(1)),
    form.toSpliced(at, 1, inner.slice(0, -1), inner.at(-1)),
  ];
  if (at > 0) moves.push(form.toSpliced(at - 1, 2, [form[at - 1], ...inner]));
  if (at < form.length - 1) moves.push(form.toSpliced(at, 2, [...inner, form[at + 1]]));
  return moves;
}

/** One mutation of that kind, drawn evenly from all that the ULF allows, or nothing if it allows none. */
export function mutate(ulf, kind, random) {
  const all = (form) => [
    ...MUTATIONS[kind](form, ulf),
    ...(isList(form) ? form.flatMap((element, at) => all(element).map((changed) => form.with(at, changed))) : []),
  ];
  const mutants = all(ulf);
  return mutants[Math.floor(random() * mutants.length)];
}
