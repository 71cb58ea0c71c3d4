// Hints are written for the terminal. Where the editor has a control for one, it names that instead.
const CONTINUE = "tick “Run long text on to more cards” under Look › Setup";
const CONTROLS = [
  [/to run it on to more cards, add `overflow: continue` to the deck/, `or ${CONTINUE}`],
  [/add --overflow continue to run it on to more cards/, CONTINUE],
  [/--(paper|margin|bleed|players|backs)\b(?: (fold|separate|none|a3|a4|legal|letter|tabloid)\b)?/g,
    (_, name, value) => `${name}${value ? ` “${value}”` : ""} (in the Print tab)`],
];

export function forThisPage(hint) {
  if (!document.body.classList.contains("editing")) return hint;
  return CONTROLS.reduce((text, [words, control]) => text.replace(words, control), hint);
}
