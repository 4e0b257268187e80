// What a verb, adjective or noun says of the clause that it governs. The classes follow Karttunen's implicatives.

/** The ways of mentioning an event without committing to it. */
export type Mode = "reported" | "conditional" | "questioned" | "wished" | "requested" | "expected" | "possible";

/**
 * `yes` and `no`: the clause is as true, or as false, as its governor is true. `given`: it is taken for granted, and
 * survives questions and conditions too. `open`: nothing follows. `intended` is a wish that is acted on.
 */
export type Outcome = "yes" | "no" | "given" | "open" | Mode | "intended" | `not ${Mode | "intended"}`;

/** What follows when the governor holds, and when it is denied. */
export type Signature = readonly [holds: Outcome, denied: Outcome];

export const OPEN: Signature = ["open", "open"];
export const GIVEN: Signature = ["given", "given"];

/** A key is a lemma, with `_particle` or `:opener` (`to`, `ing`, `from`…) where that changes the meaning. */
function table(...rows: [Outcome, Outcome, string][]): ReadonlyMap<string, Signature> {
  return new Map(
    rows.flatMap(([holds, denied, keys]) => keys.split(/\s+/).map((key) => [key, [holds, denied]] as const)),
  );
}

/** Governors of a clause with a tense of its own. Any other is taken to report it, which is the safe guess. */
export const OF_STATEMENTS = table(
  [
    "given",
    "given",
    `know realize realise regret forget remember recall notice resent mind care matter ignore appreciate love hate like
     dislike enjoy bother surprise amaze annoy astonish shock please glad happy sorry sad proud aware unaware surprised
     amazed pleased delighted disappointed shocked upset angry annoyed grateful thankful lucky fortunate unfortunate
     relieved ashamed impressed odd strange funny surprising amazing annoying interesting remarkable ironic nice good
     great bad pity shame fact wonder:that thank`,
  ],
  [
    "yes",
    "open",
    `discover learn find_out figure_out see observe recognize recognise perceive prove demonstrate establish reveal
     ensure mean clear obvious evident plain apparent note:imperative reason problem trouble truth point thing result
     issue difference news advantage downside drawback catch reality realization discovery knowledge proof`,
  ],
  ["yes", "no", "true correct case turn_out happen"],
  ["no", "yes", "false untrue impossible"],
  ["no", "open", "pretend lie myth"],
  [
    "reported",
    "open",
    "claim rumour rumor allegation report story belief theory view speculation suggestion accusation",
  ],
  ["reported", "not reported", "think believe suppose reckon feel guess figure"],
  ["not reported", "open", "deny dispute doubt doubtful denial refute reject"],
  ["wished", "not wished", "wish want prefer"],
  ["wished", "open", "hope pray hopeful desire dream:of aim goal plan idea intention"],
  [
    "requested",
    "open",
    `demand request ask require recommend urge order propose beg advise important essential vital necessary crucial
     imperative requirement recommendation proposal`,
  ],
  ["expected", "not expected", "expect anticipate"],
  ["possible", "not possible", "seem appear likely probable look sound"],
  ["possible", "no", "possible chance possibility way"],
  ["possible", "open", "risk danger probability likelihood sign threat prospect"],
  ["not possible", "possible", "unlikely improbable"],
  ["conditional", "open", "condition suppose:imperative imagine:imperative assume:imperative say:imperative"],
);

/** Governors of an infinitive or a gerund. */
export const OF_ACTIONS = table(
  [
    "yes",
    "no",
    `manage bother trouble:to dare happen chance remember get begin start commence continue proceed resume keep come grow become
     turn turn_out prove remain stay end_up wind_up go_on carry_on keep_on succeed use:light serve deign venture
     afford:past able:past let:past allow:past permit:past enable:past`,
  ],
  [
    "yes",
    "open",
    `force:past compel:past oblige:past have:past make cause lead drive prompt persuade:past convince:past induce help
     see hear watch feel notice observe find catch leave send set spend finish enjoy involve hasten hurry rush go sit
     stand lie stop:to pause first:to last:to lucky fortunate quick:past tend trick:into talk:into result:in
     responsible:for guilty:of convict:of busy`,
  ],
  [
    "given",
    "given",
    `regret resent forget:ing remember:ing recall:ing surprised shocked amazed astonished relieved disappointed sorry
     proud ashamed glad:past happy:past pleased:past delighted:past apologize:for apologise:for thank:for thanks:for
     forgive:for praise:for punish:for fine:for jail:for sentence:for famous:for known:for know:for sorry:for love:ing hate:ing like:ing`,
  ],
  ["no", "yes", "fail neglect forget omit avoid escape cease stop quit give_up unable refrain:from resist failure"],
  [
    "no",
    "open",
    `refuse decline pretend prevent stop:from keep:from save:from block:from bar:from deter:from discourage:from
     protect:from far:from impossible refusal inability incapable:of`,
  ],
  [
    "reported",
    "open",
    "say claim report allege believe think consider:to know:to rumour rumor repute estimate declare",
  ],
  [
    "reported",
    "open",
    `accuse:of suspect:of charge:with blame:for arrest:for criticize:for criticise:for admit confess acknowledge
     accusation:of suspicion:of charge:of allegation:of report:of show find:to understand`,
  ],
  ["not reported", "open", "deny"],
  ["wished", "not wished", "want wish like love prefer care desire willing eager keen anxious"],
  ["wished", "open", "hope long yearn dream:of look:to happy glad pleased delighted ready"],
  ["not wished", "open", "hate reluctant unwilling afraid hesitate"],
  ["intended", "not intended", "intend plan mean"],
  [
    "intended",
    "open",
    `try attempt seek strive struggle aim decide choose opt agree promise vow pledge swear threaten offer prepare resolve
     determined determine design vote move work fight consider propose volunteer effort goal decision intention order:noun bid`,
  ],
  [
    "requested",
    "open",
    `ask tell order urge beg advise recommend suggest invite encourage instruct command require request warn call:on
     need have ought force compel oblige persuade convince remind important necessary essential best better`,
  ],
  ["not requested", "open", "forbid prohibit ban"],
  [
    "expected",
    "not expected",
    "expect suppose go:light about set:light due schedule bound sure certain predict forecast be",
  ],
  ["possible", "not possible", "seem appear likely look sound"],
  ["not possible", "possible", "unlikely"],
  ["possible", "no", "able let allow permit enable afford possible capable:of"],
);

/** Verbs that can be slipped into the sentence that they report: "Prices, he said, rose." */
export const REPORTING_VERB = new RegExp(
  `^(${`say tell add write ask reply answer explain note claim argue insist warn report state announce declare admit
   think believe suppose guess reckon feel hope fear suspect hear seem appear cry shout whisper mutter murmur exclaim
   continue remark observe respond retort recall suggest show find conclude estimate predict agree complain sigh laugh
   call scream snap growl fancy hiss stammer inquire enquire demand repeat return begin protest plead urge promise tweet confirm allege
   acknowledge stress contend maintain testify comment interrupt gasp sob yell roar grumble assure`
    .split(/\s+/)
    .join("|")})$`,
);
