/** Reads "lemma form form, lemma form". */
function rowsOf(table: string): string[][] {
  return table.split(",").map((row) => row.trim().split(/\s+/));
}

function lemmasByForm(rows: string[][]): Map<string, string> {
  return new Map(rows.flatMap(([lemma, ...forms]) => forms.map((form) => [form, lemma] as const)));
}

/** Base form, past tense and, where it differs from the past, past participle. */
export const PRINCIPAL_PARTS = rowsOf(`
  be was been, have had, do did done, go went gone, arise arose arisen, awake awoke awoken, bear bore borne,
  beat beat beaten, become became become, begin began begun, behold beheld, bend bent, beseech besought, bet bet,
  bid bid, bind bound, bite bit bitten, bleed bled, blow blew blown, break broke broken, breed bred, bring brought,
  broadcast broadcast, build built, burst burst, buy bought, cast cast, catch caught, choose chose chosen, cling clung,
  come came come, cost cost, creep crept, cut cut, deal dealt, dig dug, draw drew drawn, drink drank drunk,
  drive drove driven, dwell dwelt, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought, find found,
  flee fled, fling flung, fly flew flown, forbid forbade forbidden, forget forgot forgotten, forgive forgave forgiven,
  forsake forsook forsaken, freeze froze frozen, get got, give gave given, grind ground, grow grew grown, hang hung,
  hear heard, hide hid hidden, hit hit, hold held, hurt hurt, keep kept, kneel knelt, know knew known, lay laid,
  lead led, leave left, lend lent, let let, light lit, lose lost, make made, mean meant, meet met, mow mowed mown,
  pay paid, put put, quit quit, read read, rend rent, rid rid, ride rode ridden, ring rang rung, rise rose risen,
  run ran run, say said, see saw seen, seek sought, sell sold, send sent, set set, sew sewed sewn, shake shook shaken,
  shear sheared shorn, shed shed, shine shone, shoot shot, show showed shown, shrink shrank shrunk, shut shut,
  sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept, slide slid, sling slung, slink slunk,
  slit slit, smite smote smitten, sow sowed sown, speak spoke spoken, speed sped, spend spent, spin spun, spit spat,
  split split, spread spread, spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung,
  stink stank stunk, strew strewed strewn, stride strode, strike struck, string strung, strive strove striven,
  swear swore sworn, sweep swept, swell swelled swollen, swim swam swum, swing swung, take took taken, teach taught,
  tear tore torn, tell told, think thought, throw threw thrown, thrust thrust, tread trod trodden, wake woke woken,
  wear wore worn, weave wove woven, wed wed, weep wept, win won, wind wound, wring wrung, write wrote written`);

/** Other forms that spelling rules would not trace to their lemma. */
const OTHER_VERB_FORMS = rowsOf(`
  be am are is were being 'm 're 's ai s m re r art, have has having 've 'd ve hath hast, do does doing doth dost,
  go goes going gon, want wan, let lem, give gim, bear born, bid bade bidden, burn burnt, clothe clad, dive dove,
  dream dreamt, get gotten, lean leant, leap leapt, learn learnt, lie lain lying, plead pled, prove proven,
  shave shaven, smell smelt, sneak snuck, spell spelt, spill spilt, spoil spoilt, strike stricken, die dying,
  tie tying, vie vying, dye dyed dyeing, eye eyed eyeing, focus focuses focussed, bias biases, bus buses bused,
  ski skied skiing, quiz quizzes quizzed, shoe shoes, wed wedded, shred shred, embed embed, ache aches, cache caches,
  tiptoe tiptoes tiptoed, owe owed owing`);

/** Singular and plural. */
export const NOUN_PAIRS = rowsOf(`
  person people, child children, foot feet, tooth teeth, goose geese, mouse mice, louse lice, ox oxen,
  life lives, wife wives, knife knives, leaf leaves, thief thieves, loaf loaves, hoof hooves, scarf scarves,
  dwarf dwarves, wharf wharves, criterion criteria, phenomenon phenomena, bacterium bacteria, stratum strata,
  curriculum curricula, millennium millennia, spectrum spectra, serum sera, epithelium epithelia, cilium cilia,
  mitochondrion mitochondria, ganglion ganglia, ovum ova, septum septa, atrium atria, genus genera, corpus corpora,
  locus loci, focus foci, nucleus nuclei, stimulus stimuli, fungus fungi, cactus cacti, alumnus alumni,
  radius radii, terminus termini, villus villi, alveolus alveoli, glomerulus glomeruli, index indices,
  matrix matrices, appendix appendices, vertex vertices, helix helices, cortex cortices, axis axes, crisis crises,
  testis testes, oasis oases, quiz quizzes, gas gases, bias biases, lens lenses, atlas atlases, canvas canvases,
  iris irises, passer-by passers-by, shoe shoes, toe toes, foe foes, woe woes, canoe canoes`);

export const IRREGULAR_VERBS = lemmasByForm([...PRINCIPAL_PARTS, ...OTHER_VERB_FORMS]);
export const IRREGULAR_NOUNS = lemmasByForm(NOUN_PAIRS);
