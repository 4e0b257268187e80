import { entries } from "./entry.js";

export const RELATIONS = entries(
  "relation",
  `
  acl | A clause that modifies a noun. | We saw a plan to [widen] the road.
  acl:relcl | A relative clause. | The van that I [rented] broke down.
  advcl | A clause that says when, why, how or on what condition. | Call me if it [leaks].
  advcl:relcl | A relative clause about a whole clause (v2; acl:relcl in v1). | It rained, which [helped].
  advmod | An adverb that modifies a word. In v2 this includes "not". | She left [early].
  amod | An adjective that modifies a noun. | We need a [dry] towel.
  appos | A second name or description, straight after a noun. | Nadia, our [plumber], called.
  aux | An auxiliary verb. | You [should] rest.
  aux:pass auxpass | The auxiliary of a passive (aux:pass in v2, auxpass in v1). | The gate [was] locked.
  case | A preposition, or the possessive 's, attached to its noun. | Put it [on] the shelf.
  cc | A coordinating conjunction. v2 attaches it to the next conjunct, and v1 to the first. | Tea [or] coffee?
  cc:preconj | The word that opens a pair of conjunctions. | [Either] walk or wait.
  ccomp | A complement clause that has its own subject. | She says that it [works].
  clf | A classifier, which goes with a number in some languages. English has none. | Chinese: san [ben] shu
  compound | A part of a compound, other than its head. | The [garden] gate is open.
  compound:prt | The particle of a phrasal verb. | They gave [up].
  conj | A conjunct after the first. | Ann came and [sat] down.
  cop | "Be", where it links a subject to a predicate that is not a verb. | The soup [is] hot.
  csubj | A clause that is a subject. | What you [said] helped.
  csubj:outer | A clausal subject of a predicate that is itself a clause (v2). | What I [want] is to sleep.
  csubj:pass csubjpass | The clausal subject of a passive (csubj:pass in v2, csubjpass in v1). | That he [lied] was known.
  dep | A dependency that no other relation fits. | Sale ends soon [x2]
  det | A determiner. | [The] bus is late.
  det:predet | A word that comes before the determiner. | [All] the seats were taken.
  discourse | An interjection, a filler or an emoticon. | [Well], that is a pity.
  dislocated | A phrase set apart at the edge of a clause, and repeated inside it. | That [dog], it never sleeps.
  expl | A pronoun that fills a place and stands for nothing. | [There] is a leak.
  fixed mwe | A later word of a fixed grammatical phrase (fixed in v2, mwe in v1). | We left as [well].
  flat name | A later word of a name or other phrase with no head (flat in v2, name in v1). | Ada [Okafor] called.
  flat:foreign foreign | A later word of a foreign phrase (flat:foreign in v2, foreign in v1). | He said hasta [luego].
  goeswith | The rest of a word that was wrongly split. | I went with [out] a coat.
  iobj | An indirect object. | She gave [Bo] a key.
  list | A later item in a list that has no grammar. | Sam Lee, [555-0100]
  mark | The word that introduces a subordinate clause. | Stay [until] it stops.
  neg | A negating word (v1; advmod or det in v2). | It does [not] leak.
  nmod | A noun that modifies a noun. In v1 it may also modify a verb, adjective or adverb. | the top of the [hill]
  nmod:desc | A title or description before a name (v2; compound in v1). | [Doctor] Rao is in.
  nmod:npmod | A noun phrase used as an adverb, with no preposition (v1). | It costs a dollar a [bag].
  nmod:poss | A possessor. | [Her] coat is wet.
  nmod:tmod | A noun phrase of time, with no preposition (v1). | We met last [week].
  nmod:unmarked | A noun that modifies a noun, with no preposition (v2). | the meeting last [week]
  nsubj | A subject that is a noun or pronoun. | The [tenant] signed.
  nsubj:outer | The subject of a predicate that is itself a clause (v2). | The [trouble] is that it leaks.
  nsubj:pass nsubjpass | The subject of a passive (nsubj:pass in v2, nsubjpass in v1). | The [lease] was signed.
  nummod | A number that gives a quantity. | Bring [two] towels.
  obj dobj | A direct object (obj in v2, dobj in v1). | She signed the [lease].
  obl | A noun that modifies a verb, adjective or adverb (v2; nmod in v1). | Mia put jam on [toast].
  obl:agent | The doer in a passive (v2; nmod in v1). | It was signed by the [tenant].
  obl:npmod | A noun phrase used as an adverb (early v2; now obl:unmarked). | She is ten [years] old.
  obl:tmod | A noun phrase of time (early v2; now obl:unmarked). | We met last [week].
  obl:unmarked | A noun that modifies a verb, adjective or adverb, with no preposition (v2). | We met last [week].
  orphan remnant | What is left where a verb is left out (orphan in v2, remnant in v1). | I had tea and Bo [milk].
  parataxis | A clause set beside another with no linking word. | It works, I [think].
  punct | A punctuation mark. | It works[.]
  reparandum | Words that the speaker breaks off and replaces. | Turn [left], I mean right.
  root | The head of the sentence. | The tenant [signed].
  vocative | The person addressed. | [Ann], come here.
  xcomp | A complement that gets its subject from the clause above. | She wants to [leave].`,
);

export const TAGS = entries(
  "tag",
  `
  ADJ | An adjective. | a [dry] towel
  ADP | A preposition, or the particle of a phrasal verb. | [on] the shelf
  ADV | An adverb. | She left [early].
  AUX | An auxiliary verb, and in v2 the linking "be". | It [has] stopped.
  CCONJ CONJ | A coordinating conjunction (CCONJ in v2, CONJ in v1). | tea [or] coffee
  DET | A determiner. | [the] bus
  INTJ | An interjection. | [Oh], I see.
  NOUN | A common noun. | the [gate]
  NUM | A number. | [two] towels
  PART | A particle: "not", the "to" of an infinitive, or the possessive 's. | I want [to] go.
  PRON | A pronoun. | [She] left.
  PROPN | A proper noun. | [Nadia] left.
  PUNCT | A punctuation mark. | It works[.]
  SCONJ | A subordinating conjunction. | Call me [if] it leaks.
  SYM | A symbol. | It costs [$] 5.
  VERB | A verb. | She [signed] it.
  X | A word that no other tag fits, such as a foreign word or a fragment. | I went with [out] a coat.`,
);

export const TREEBANK_TAGS = entries(
  "Penn tag",
  `
  ADD | A web or email address. | Write to [ann@example.org]
  AFX | A prefix or suffix that stands alone. | [non] - stop
  CC | A coordinating conjunction. | tea [or] coffee
  CD | A cardinal number. | [two] towels
  DT | A determiner. | [the] bus
  EX | The "there" that says that something exists. | [There] is a leak.
  FW | A foreign word. | He said [hasta] luego.
  GW | The first part of a word that was wrongly split. | I went [with] out a coat.
  HYPH | A hyphen inside a compound. | well [-] known
  IN | A preposition or a subordinating conjunction. | [on] the shelf
  JJ | An adjective. | a [dry] towel
  JJR | A comparative adjective. | a [drier] towel
  JJS | A superlative adjective. | the [driest] towel
  LS | The marker of an item in a list. | [1] . Open the lid.
  MD | A modal verb. | You [should] rest.
  NFP | Punctuation with no grammatical job, or an emoticon. | Thanks [:)]
  NN | A singular or mass noun. | the [gate]
  NNP | A singular proper noun. | [Nadia] left.
  NNPS | A plural proper noun. | the [Alps]
  NNS | A plural noun. | the [gates]
  PDT | A word that comes before the determiner. | [all] the seats
  POS | The possessive ending. | Ann['s] coat
  PRP | A personal pronoun. | [She] left.
  PRP$ | A possessive pronoun. | [her] coat
  RB | An adverb. | She left [early].
  RBR | A comparative adverb. | She left [earlier].
  RBS | A superlative adverb. | the [most] useful tool
  RP | The particle of a phrasal verb. | They gave [up].
  SYM | A symbol. | two [+] two
  TO | The "to" of an infinitive. | I want [to] go.
  UH | An interjection. | [Oh], I see.
  VB | A verb in its base form. | You should [rest].
  VBD | A verb in the past tense. | She [signed] it.
  VBG | A gerund or present participle. | It is [leaking].
  VBN | A past participle. | It was [signed].
  VBP | A verb in the present tense, other than the third person singular. | They [leak].
  VBZ | A verb in the third person singular of the present tense. | It [leaks].
  WDT | A determiner that asks or relates. | [Which] bus is it?
  WP | A pronoun that asks or relates. | [Who] called?
  WP$ | The possessive "whose". | [Whose] coat is it?
  WRB | An adverb that asks or relates. | [Where] is it?
  XX | Material that cannot be understood. | [asdfg]
  $ | A currency sign. | It costs [$] 5.
  . | A mark that ends a sentence. | Does it work[?]
  , | A comma, or a mark that does a comma's job. | Well[,] it works.
  : | A colon, a semicolon or a dash. | Bring this[:] a towel.
  \`\` '' | An opening or a closing quotation mark. | She said ["]no["].
  -LRB- -RRB- | An opening or a closing bracket. | Acme [(]UK[)] Ltd`,
);

/** A feature's values are the capitalised words in brackets at the end of its meaning. */
export const FEATURES = entries(
  "feature",
  `
  Abbr | The word is an abbreviation (Yes). | [approx.] ten
  Case | The form that a pronoun takes for its job (Nom, Acc, Gen). | [She] saw [him].
  Definite | Whether an article is definite (Def, Ind). | [the] bus, [a] bus
  Degree | The degree of comparison (Pos, Cmp, Sup). | [dry], [drier], [driest]
  ExtPos | The tag of a fixed phrase as a whole (ADP, ADV, CCONJ, SCONJ, PRON, NOUN, PROPN, ADJ). | [as] well
  Foreign | The word is foreign (Yes). | He said [hasta] luego.
  Gender | A pronoun's gender (Masc, Fem, Neut). | [he], [she], [it]
  Mood | Whether a verb states, orders or supposes (Ind, Imp, Sub). | [Close] the gate.
  Number | Singular, plural, or plural only (Sing, Plur, Ptan). | one [gate], two [gates], [scissors]
  NumForm | How a number is written (Digit, Word, Roman, Combi). | [2], [two], [II], [2nd]
  NumType | The kind of number (Card, Ord, Mult, Frac). | [two], [second], [twice], [half]
  Person | The speaker, the hearer or another (1, 2, 3). | [I], [you], [she]
  Polarity | Whether the word denies or affirms (Neg, Pos). | It does [not] leak.
  Poss | The word is possessive (Yes). | [her] coat
  PronType | The kind of pronoun or determiner (Prs, Art, Dem, Int, Rel, Ind, Neg, Tot, Emp, Rcp). | [she], [the], [this]
  Reflex | The pronoun is reflexive (Yes). | She hurt [herself].
  Style | The word belongs to a marked style (Arch, Coll, Expr, Slng, Vrnc, Form). | It is [sooo] good.
  Tense | A verb's tense (Past, Pres). | It [leaked].
  Typo | The word is misspelled (Yes). | [teh] bus
  VerbForm | Finite, infinitive, gerund or participle (Fin, Inf, Ger, Part). | It [is] [leaking].
  Voice | The verb is passive (Pass). | It was [signed].`,
).map((entry) => ({ ...entry, values: entry.meaning.slice(entry.meaning.lastIndexOf("(") + 1, -2).split(", ") }));
