// What the splitting rules know about English spelling. Entries are in lower case unless a list says otherwise.

function words(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}

/** Prefixes that keep their hyphen (`re-read`, `anti-war`). Every other hyphen is a word of its own. */
export const HYPHEN_PREFIXES = words(`
  agro ante anti arch bi bio co counter cross cyber de e eco electro ex extra geo hyper infra inter intra macro mega meta
  micro mid mini mis multi neo neuro non over pan para peri post pre pro proto pseudo psycho quasi re semi socio sub super
  trans tri ultra un uni vice`);

export const HYPHEN_SUFFIXES = words("esque ette fest fold gate ish itis less most wise");

/** Whole words with a hyphen that has no words on its sides. */
export const HYPHENATED_WORDS = words("uh-huh uh-oh uh-uh mm-hm mm-hmm o-kay");

/** Two or three words that are written as one, with their parts. Those that are also ordinary words are left out. */
export const FUSED_WORDS = new Map(
  [
    ...words(`
      can+not gon+na wan+na got+ta out+ta lot+ta y'+all lem+me gim+me du+n+no c'm+on 't+is 't+was
      ai+nt are+nt ca+nt could+nt did+nt do+nt does+nt had+nt has+nt have+nt is+nt should+nt was+nt were+nt wo+nt would+nt
      i+m i+ve you+re you+ve you+ll you+d they+re they+ve they+ll they+d we+ve it+ll
      he+s she+s that+s there+s here+s what+s who+s else+s could+ve should+ve would+ve`),
  ].map((parts) => [parts.replaceAll("+", ""), parts.split("+")]),
);

/** Words before which `its` can only be a misspelt `it's`. */
export const AFTER_IT_IS = words(`
  a an the my your his her our their not been because gonna ok okay all too so like about in on at for up no probably`);

/** Words whose first letters are left out, after the apostrophe: `'em`, `'til`. */
export const CLIPPED_WORDS = words("em til till cause bout tis twas n");

/** What may follow a number with no space and is then a word of its own: `5kg`, `9pm`, `$3m`. */
export const UNITS = words(`
  am pm a.m p.m k m b bn mm mn mil million billion cm km nm ft in yd mi mph kph kmh mpg rpm sq g kg mg mcg lb lbs oz ml cc
  gal hz khz mhz ghz kb mb gb tb kbps mbps mp px kw kwh mw watt watts ms sec secs min mins minute minutes h hr hrs hour hours
  day days week weeks month months yr yrs year years p c f x usd eur gbp`);

/** The last part of a host name or of a file name. */
export const NAME_ENDINGS = words(`
  com org net edu gov mil int info biz io ai uk ca au nz de fr jp cn ru eu
  doc docx xls xlsx ppt pptx pdf txt rtf csv htm html xml json jpg jpeg png gif svg zip gz exe mp3 mp4 wav js ts py md`);

/** Abbreviations that lead into what follows, so that no sentence ends with one. In their usual case. */
export const LEADING_ABBREVIATIONS = words(`
  Mr Mrs Ms Mx Messrs Mme Mlle Dr Drs Prof Rev Fr Hon Pres Gov Sen Sens Rep Reps Gen Col Maj Capt Cmdr Lt Lieut Sgt Cpl Pvt
  Adm Brig Supt Insp Det Atty Amb Mt Ft Attn MR MRS DR mr mrs dr vs Vs v cf Cf viz e.g E.g i.e I.e eg ie a.k.a approx Approx
  esp incl P.S p.s PS ps`);

/** Abbreviations that can end a sentence, and are often followed by a name within one. */
export const ABBREVIATIONS = words(`
  st ste jr sr esq inc corp co ltd bros dept univ assn assoc inst natl intl govt ave blvd rd ln hwy apt
  jan feb apr jun jul aug sep sept oct nov dec tue tues thu thur thurs fri
  ala ariz calif colo conn fla ga kan ky md mich minn mont neb nev okla tenn va vt wis wyo`);

/** Abbreviations that end a sentence whenever a capital follows. */
export const TRAILING_ABBREVIATIONS = words(`
  etc al ibid ff lb lbs oz ft yd sq tsp tbsp pt qt hr hrs min mins yr yrs misc avg est resp spp sp var ed eds`);

/** Abbreviations only before a number or a date, because most are also words: `No. 7`, `Sat. Oct. 3`. */
export const NUMBER_ABBREVIATIONS = words(`
  no nos fig figs eq eqs ref refs vol vols ch chap sec sect art para p pp op ext tel ph fax rm c ca b d m r rs max
  mar mon wed sat sun`);

/** Abbreviations of states that are also words or names, and so count only after a comma: `Springfield, Ill.` */
export const STATE_ABBREVIATIONS = words("ark del ill ind la mass miss mo ore pa tex wash");

/** Words after which a letter is no initial: `vitamin C`, `Plan B`, `an A`. */
export const BEFORE_A_LETTER = words(`
  a an vitamin plan type grade class group option appendix annex exhibit section part figure table schedule model series
  hepatitis point phase war gate terminal building block size letter`);

export const MONTHS = words(`
  january february march april may june july august september october november december
  jan feb mar apr jun jul aug sep sept oct nov dec`);

/** Words that need another after them, so that a line which ends with one goes on. */
export const OPEN_WORDS = words(`
  a an the my your our their its of to in on at by for from with into onto upon between among as than and or but nor
  if because whether whose which that is are was were has have had &`);

/** Words that seldom have a capital unless they open a sentence. */
export const SENTENCE_OPENERS = words(`
  i you he she it we they there here this that these those the a an my your his her its our their some any each every all
  both many most much no none nobody nothing everyone everything someone something one another other such several
  what when where which who why how if unless although though because since while whereas once as after before until
  and but or so yet however therefore thus hence then also still now later meanwhile moreover furthermore instead
  nevertheless otherwise finally unfortunately maybe perhaps just even only not never sometimes today yesterday
  in on at by for from with without to of during despite according among under
  is are was were do does did has have had can could would should will let please thanks thank yes oh well`);

/** Verbs that follow a quotation to say who spoke. */
export const SPEECH_VERBS = words(`
  said says asked asks cried replied answered shouted exclaimed whispered yelled screamed called demanded inquired muttered
  murmured snapped added continued repeated wondered insisted gasped sighed`);

/** What a letter says before a name and a comma, or just before its signature. */
export const SALUTATIONS = words("dear hi hello hey thanks regards sincerely cheers best yours love wishes");
