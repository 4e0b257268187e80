/** Each colour in the light and in the dark. */
const COLOURS = {
  page: ["#f6f5f2", "#14161a"],
  paper: ["#ffffff", "#1d2026"],
  border: ["#e0ded8", "#333842"],
  ink: ["#1d2127", "#e8eaee"],
  muted: ["#5d6571", "#a3abb8"],
  line: ["#9ba2ad", "#69727f"],
  predicate: ["#6236c4", "#c0a7ff"],
  predicateFill: ["#f3eefe", "#2b2542"],
  argument: ["#086b61", "#63d6c6"],
  argumentFill: ["#e7f5f2", "#173230"],
  positive: ["#2a66c9", "#7fb0ff"],
  negative: ["#bb3524", "#ff9484"],
  doubt: ["#855000", "#f5c242"],
  lit: ["#ffe9a3", "#52430f"],
  litLine: ["#a86400", "#f5c242"],
};

type Colour = keyof typeof COLOURS;

// `measure.ts` knows the widths of these fonts. The sizes here and in the drawing code must agree.
const rules = (colour: (name: Colour) => string) => `
.picture{font-family:Helvetica,Arial,"Liberation Sans",sans-serif;font-size:11px;fill:${colour("ink")}}
.picture .paper{fill:${colour("paper")}}
.picture .middle{text-anchor:middle}
.picture .end{text-anchor:end}
.picture .large{font-size:15px}
.picture .phrase{font-size:13px;font-weight:bold}
.picture .code{font-family:Menlo,Consolas,"DejaVu Sans Mono","Liberation Mono",monospace;font-size:12px}
.picture .muted{fill:${colour("muted")}}
.picture .box,.picture .area{fill:none;pointer-events:all}
.picture .line{fill:none;stroke:${colour("line")};stroke-width:1.2}
.picture .head{fill:${colour("line")}}
.picture .dashed{stroke-dasharray:4 3}
.picture .roles{fill:${colour("paper")};stroke:${colour("border")}}
.picture .denial{fill:${colour("negative")};font-weight:bold}
.picture .doubt{fill:${colour("doubt")};font-weight:bold}
.picture .track{fill:${colour("border")}}
.picture .positive{fill:${colour("positive")}}
.picture .negative{fill:${colour("negative")}}
${(["predicate", "argument"] as const)
  .map(
    (type) => `.picture .${type}>.tint{fill:${colour(type)}}
.picture .${type}>.box{fill:${colour(`${type}Fill`)}}
.picture .${type}>.line{stroke:${colour(type)}}
.picture .${type}>.head{fill:${colour(type)}}
.picture .${type}>.card{stroke:${colour(type)};stroke-opacity:.35}`,
  )
  .join("\n")}
.picture .unsure>.line,.picture .unsure>.card{stroke-dasharray:1 4;stroke-linecap:round;stroke-width:1.8;stroke-opacity:1}
.picture .wrong>text{fill:${colour("negative")};font-weight:bold}
.picture .match>.box{stroke:${colour("litLine")};stroke-width:2;stroke-opacity:1}
.picture .lit>.box{fill:${colour("lit")}}
.picture .lit>.line,.picture .lit>.roles{stroke:${colour("litLine")};stroke-width:2}
.picture .lit>.head{fill:${colour("litLine")}}
`;

/** Plain light colours, since editors and converters of SVG know no CSS variables. */
export const SVG_STYLE = rules((name) => COLOURS[name][0]);

const VARIABLES = Object.entries(COLOURS).map(([name, [light, dark]]) => `--${name}:light-dark(${light},${dark})`);

/** For a page: the pictures, the panels of `panels.ts` and the tip of `interact.ts`, in light and dark. */
export const PAGE_STYLE = `
:root{color-scheme:light dark;${VARIABLES.join(";")};--code:Menlo,Consolas,"DejaVu Sans Mono",monospace}
*{box-sizing:border-box}
[hidden]{display:none!important}
body{margin:0;background:var(--page);color:var(--ink);font:15px/1.45 -apple-system,"Segoe UI",Roboto,Helvetica,Arial,sans-serif}
main{max-width:1500px;margin:0 auto;padding:16px 20px 48px}
:focus-visible{outline:2px solid var(--positive);outline-offset:1px}
.note{margin:0;color:var(--muted);font-size:13px;font-weight:400}
.legend{margin-top:14px}
.sentence{margin-bottom:28px}
.words{position:sticky;top:0;z-index:1;max-height:30vh;overflow-y:auto;padding:12px 2px;background:var(--page)}
.words p{margin:0;font-size:20px;overflow-wrap:anywhere}
.words .note{font-size:13px}
.panels{display:flex;flex-wrap:wrap;gap:14px}
.panel{flex:1 1 auto;min-width:0;max-width:100%;border:1px solid var(--border);border-radius:12px;background:var(--paper)}
.panel.syntax{flex-basis:100%}
.panel>header{display:flex;flex-wrap:wrap;gap:4px 10px;align-items:baseline;padding:10px 14px 4px}
.panel>header .note{flex:1 1 0;min-width:120px}
.panel>.note{padding:6px 14px 14px}
.panel h2{margin:0;font-size:15px}
.scroll{overflow-x:auto;border-radius:11px;scroll-margin-top:30vh;
background:linear-gradient(var(--paper) 0 0) left/16px 100% no-repeat local,linear-gradient(var(--paper) 0 0) right/16px 100% no-repeat local,
linear-gradient(to right,var(--border),transparent) left/16px 100% no-repeat,linear-gradient(to left,var(--border),transparent) right/16px 100% no-repeat}
.scroll>svg{display:block;max-width:100%;height:auto;margin:0 auto;cursor:default}
.formula{width:0;min-width:calc(100% - 28px);margin:6px 14px;padding:8px 10px;border-radius:8px;background:var(--page);
color:var(--muted);font:12.5px/1.7 var(--code);overflow-wrap:anywhere}
.formula span{color:var(--ink);white-space:pre-wrap}
span.predicate{color:var(--predicate)}
span.argument{color:var(--argument)}
span.match{text-decoration:underline 2px var(--litLine);text-underline-offset:4px}
span.lit{border-radius:3px;background:var(--lit);box-shadow:0 0 0 2px var(--lit)}
.tip{position:fixed;z-index:9;width:max-content;max-width:min(340px,calc(100vw - 16px));padding:7px 10px;border-radius:8px;
background:var(--ink);color:var(--paper);font-size:13px;white-space:pre-line;overflow-wrap:anywhere;pointer-events:none}
.tip::first-line{font-weight:600}
@media (max-width:640px){main{padding:10px 10px 32px}.words p{font-size:17px}
.panel>header h2{margin-right:auto}.panel>header .note{flex-basis:100%;order:1}}
@media print{.words{position:static;max-height:none}.panel{break-inside:avoid}.scroll>svg{min-width:0!important}}
${rules((name) => `var(--${name})`)}`;
