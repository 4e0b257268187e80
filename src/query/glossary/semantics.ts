/** Each attribute is worded as what a value above 0 says. */
import { entries } from "./entry.js";

const attributes = (prefix: string, table: string) => entries("attribute", table, prefix);

const DURATIONS = {
  instant: ["an instant", "The bulb [popped]."],
  seconds: ["seconds", "She [signed] her name."],
  minutes: ["minutes", "He [boiled] an egg."],
  hours: ["hours", "We [flew] to Lisbon."],
  days: ["days", "She [had] a cold."],
  weeks: ["weeks", "They [toured] Peru."],
  months: ["months", "The bear [hibernated]."],
  years: ["years", "He [studied] medicine."],
  decades: ["decades", "She [ran] the farm all her life."],
  centuries: ["centuries", "Rome [ruled] the coast."],
  forever: ["for ever", "Two is [even]."],
};

const BOUNDS = [
  ["situation_duration_lbound", "The shortest time that the situation could last"],
  ["situation_duration_ubound", "The longest time that the situation could last"],
  ["avg_part_duration_lbound", "The shortest time that a typical part of the situation could last"],
  ["avg_part_duration_ubound", "The longest time that a typical part of the situation could last"],
];

function durations() {
  const lines = Object.entries(DURATIONS).map(
    ([unit, [length, example]]) => `time-dur-${unit} | The event or state lasts ${length}. | ${example}`,
  );
  const units = { ...DURATIONS, fractions_of_a_second: ["fractions of a second", "She [blinked]."] };
  for (const [bound, meaning] of BOUNDS) {
    lines.push(`event_structure-${bound} | ${meaning}, as each annotator gave it (raw only). | He [boiled] an egg.`);
    for (const [unit, [length, example]] of Object.entries(units)) {
      lines.push(`event_structure-${bound}-${unit} | ${meaning} is ${length}. | ${example}`);
    }
  }
  return attributes("", lines.join("\n"));
}

export const ATTRIBUTES = [
  ...attributes("factuality-", "factual | The writer says that the event happened, or is so. | She managed to [sign]."),
  ...attributes(
    "genericity-",
    `
    arg-abstract | The argument is an abstract idea. | [Honesty] matters.
    arg-kind | The argument is a kind of thing. | [Ducks] fly south.
    arg-particular | The argument is a particular thing, or a particular set of them. | That [duck] bit me.
    pred-dynamic | The predicate is something that goes on or changes, and not a state. | The duck [swam] away.
    pred-hypothetical | The predicate is a situation that is only supposed. | If it [rains], we will stay.
    pred-particular | The predicate is a particular situation, and not a habit or a rule. | She [called] at noon.`,
  ),
  ...durations(),
  ...attributes(
    "time-",
    `
    duration | How long the event or state lasts, as each annotator gave it (raw only). | He [boiled] an egg.
    rel-start1 | Where the first of two events starts, on a time line from 0 to 100 (raw only). | I [ate] and left.
    rel-end1 | Where the first of two events ends, on a time line from 0 to 100 (raw only). | I [ate] and left.
    rel-start2 | Where the second of two events starts, on a time line from 0 to 100 (raw only). | I ate and [left].
    rel-end2 | Where the second of two events ends, on a time line from 0 to 100 (raw only). | I ate and [left].`,
  ),
  ...attributes(
    "wordsense-supersense-noun.",
    `
    Tops | The argument names one of the most general classes of thing. | Every [entity] has a name.
    act | The argument is something that people do. | The [repair] took an hour.
    animal | The argument is an animal. | The [duck] swam away.
    artifact | The argument is a thing that people made. | The [kettle] broke.
    attribute | The argument is a quality of a person or thing. | Its [colour] faded.
    body | The argument is a part of the body. | My [knee] hurts.
    cognition | The argument is a thought, a belief or a piece of knowledge. | Her [idea] worked.
    communication | The argument is a message, or a way of passing one on. | Your [letter] came.
    event | The argument is something that happens. | The [crash] woke us.
    feeling | The argument is a feeling. | His [anger] passed.
    food | The argument is food or drink. | The [soup] is hot.
    group | The argument is a group of people or things. | The [committee] met.
    location | The argument is a place. | We reached the [village].
    motive | The argument is a goal or a reason. | She gave her [reason].
    object | The argument is a natural object. | A [rock] fell.
    person | The argument is a person. | The [tenant] signed.
    phenomenon | The argument is a natural phenomenon. | The [wind] dropped.
    plant | The argument is a plant. | The [oak] fell.
    possession | The argument is money or something else that is owned. | She paid the [rent].
    process | The argument is a natural process. | [Erosion] shaped the cliff.
    quantity | The argument is an amount or a unit. | Add a [litre].
    relation | The argument is a relation between people, things or ideas. | The [ratio] changed.
    shape | The argument is a shape. | Draw a [circle].
    state | The argument is a lasting state of affairs. | Her [health] improved.
    substance | The argument is a substance. | [Copper] bends.
    time | The argument is a time. | The [week] ended.`,
  ),
  ...attributes(
    "protoroles-",
    `
    awareness | The argument knows that it is taking part. | [Ann] heard a bell.
    change_of_location | The argument moves during the event. | Ann threw the [ball].
    change_of_possession | The argument changes hands during the event. | Ann sold the [van].
    change_of_state | The argument is changed by the event. | Ann broke the [cup].
    change_of_state_continuous | The change in the argument goes on all through the event. | The [ice] melted.
    existed_after | The argument exists once the event is over. | Ann built a [shed].
    existed_before | The argument existed before the event began. | Ann burned the [letter].
    existed_during | The argument exists while the event goes on. | Ann carried the [box].
    instigation | The argument makes the event happen. | The [storm] sank the boat.
    location | The argument says where the event is. | We ate in the [kitchen].
    manner | The argument says how the event goes. | She drove with [care].
    partitive | Only a part of the argument is involved. | Ann sipped the [tea].
    purpose | The argument says what the event is for. | We stopped for [lunch].
    sentient | The argument can feel and perceive. | The [dog] slept.
    time | The argument says when the event is. | We met on [Monday].
    volition | The argument chose to take part. | [Ann] jumped.
    was_for_benefit | The event is for the argument's benefit. | Ann baked [Bo] a cake.
    was_used | The argument is used to carry out the event. | Ann cut it with a [knife].`,
  ),
  ...attributes(
    "event_structure-",
    `
    distributive | The predicate holds of each member of the argument, one by one. | The [guests] smiled.
    dynamic | Something happens or changes in the situation, so it is not a state. | She [ran].
    natural_parts | The situation falls naturally into parts. | She [climbed] the stairs.
    part_similarity | The parts of the situation are like one another. | The clock [ticked].
    telic | The situation has a natural end point. | She [built] a shed.
    pred1_contains_pred2 | The second of two events is a part of the first. | I [cooked] dinner, and [peeled] a leek.
    pred2_contains_pred1 | The first of two events is a part of the second. | I [peeled] a leek as I [cooked] dinner.`,
  ),
];

export const TERMS = entries(
  "term",
  `
  predicate | A node for an event or a state. | The tenant [did not sign] the lease.
  argument | A node for something that takes part in an event or a state. | [The tenant] signed [the lease].
  predhead | The noun of a nominal predicate, taken as an argument. | She is a [doctor].
  span | All the words of a node's phrase. | [The new tenant] signed.
  head | The main word of a phrase; also the type of an edge that joins two nodes on one word. | The new [tenant] signed.
  dependency | The type of an edge from a predicate to one of its arguments. | The [tenant] [signed].
  confidence | How far an annotated value can be trusted, from 0 to 1. | [factual-confidence] > 0.5
  performative | One of decomp's four nodes for the act of saying a sentence. | [I tell you that] it leaks.
  factuality | The subspace that says whether events happened. | She failed to [sign].
  genericity | The subspace that tells particular things and events from kinds and habits. | [Ducks] [fly] south.
  time | The subspace that says how long events last, and in what order they come. | He [boiled] an egg.
  wordsense | The subspace that says what sort of thing an argument is, by WordNet's classes. | The [oak] fell.
  protoroles | The subspace that says how an argument takes part in its event. | [Ann] broke the [cup].
  event_structure | The subspace that says how events divide into parts. | She [climbed] the stairs.`,
);
