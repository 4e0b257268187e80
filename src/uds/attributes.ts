const named = (prefix: string, properties: string) => properties.split(/\s+/).map((property) => prefix + property);

/** The node attributes that a model predicts, in vector order. */
export const NODE_ATTRIBUTES: readonly string[] = [
  "factuality-factual",
  ...named("genericity-", "arg-abstract arg-kind arg-particular pred-dynamic pred-hypothetical pred-particular"),
  ...named("time-dur-", "centuries days decades forever hours instant minutes months seconds weeks years"),
  ...named(
    "wordsense-supersense-noun.",
    `Tops act animal artifact attribute body cognition communication event feeling food group location motive object
     person phenomenon plant possession process quantity relation shape state substance time`,
  ),
];

/** The attributes that a model predicts for an edge from a predicate to an argument, in vector order. */
export const EDGE_ATTRIBUTES: readonly string[] = named(
  "protoroles-",
  `awareness change_of_location change_of_possession change_of_state change_of_state_continuous existed_after
   existed_before existed_during instigation partitive sentient volition was_for_benefit was_used`,
);

/** The node attributes that apply to a type of node, in vector order. */
export function attributesOf(type: "predicate" | "argument"): string[] {
  return NODE_ATTRIBUTES.filter((name) => bearerOf(name) === type);
}

/** `time` for `time-dur-days`. */
export function subspaceOf(name: string): string {
  return name.slice(0, name.indexOf("-"));
}

/** What an attribute of a sentence graph is said of. That is not known of a user's own. */
export function bearerOf(name: string): "predicate" | "argument" | "edge" | undefined {
  if (/^(protoroles-|event_structure-distributive$)/.test(name)) return "edge";
  if (/^(genericity-arg|wordsense)-/.test(name)) return "argument";
  if (/^(factuality|genericity-pred|time|event_structure)-/.test(name)) return "predicate";
}
