/** Reads "lemma form form, lemma form" into a map from form to lemma. */
function lemmasByForm(table: string): Map<string, string> {
  return new Map(
    table.split(",").flatMap((entry) => {
      const [lemma, ...forms] = entry.trim().split(/\s+/);
      return forms.map((form) => [form, lemma] as const);
    }),
  );
}

export const IRREGULAR_VERBS = lemmasByForm(`
  be am are is was were been being 'm 're 's ai s m re r art, have has had having 've 'd ve hath hast,
  do does did done doing doth dost, go goes went gone going gon, want wan, let lem, give gave given gim,
  arise arose arisen, awake awoke awoken, bear bore born borne, beat beaten, become became, begin began begun,
  behold beheld, bend bent, beseech besought, bid bade bidden, bind bound, bite bit bitten, bleed bled,
  blow blew blown, break broke broken, breed bred, bring brought, build built, burn burnt, buy bought, catch caught,
  choose chose chosen, cling clung, clothe clad, come came, creep crept, deal dealt, dig dug, dive dove,
  draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, dwell dwelt, eat ate eaten, fall fell fallen,
  feed fed, feel felt, fight fought, find found, flee fled, fling flung, fly flew flown, forbid forbade forbidden,
  forget forgot forgotten, forgive forgave forgiven, forsake forsook forsaken, freeze froze frozen, get got gotten,
  grind ground, grow grew grown, hang hung, hear heard, hide hid hidden, hold held, keep kept, kneel knelt,
  know knew known, lay laid, lead led, lean leant, leap leapt, learn learnt, leave left, lend lent, lie lain lying,
  light lit, lose lost, make made, mean meant, meet met, mow mown, pay paid, plead pled, prove proven, rend rent,
  ride rode ridden, ring rang rung, rise rose risen, run ran, say said, see saw seen, seek sought, sell sold,
  send sent, sew sewn, shake shook shaken, shave shaven, shear shorn, shine shone, shoot shot, show shown,
  shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept, slide slid,
  sling slung, slink slunk, smell smelt, smite smote smitten, sneak snuck, sow sown, speak spoke spoken, speed sped,
  spell spelt, spend spent, spill spilt, spin spun, spit spat, spoil spoilt, spring sprang sprung, stand stood,
  steal stole stolen, stick stuck, sting stung, stink stank stunk, strew strewn, stride strode,
  strike struck stricken, string strung, strive strove striven, swear swore sworn, sweep swept, swell swollen,
  swim swam swum, swing swung, take took taken, teach taught, tear tore torn, tell told, think thought,
  throw threw thrown, tread trod trodden, wake woke woken, wear wore worn, weave wove woven, weep wept, win won,
  wind wound, wring wrung, write wrote written, die dying, tie tying, vie vying, dye dyed dyeing, eye eyed eyeing,
  focus focuses focussed, bias biases, bus buses bused, ski skied skiing, quiz quizzes quizzed, shoe shoes,
  wed wed wedded, shed shed, shred shred, embed embed, ache aches, cache caches, tiptoe tiptoes tiptoed, owe owed owing`);

export const IRREGULAR_NOUNS = lemmasByForm(`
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
