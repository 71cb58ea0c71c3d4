// Finds cards by the words printed on them.

// Accents, Hebrew points, Arabic vowels and stretches, and what is invisible.
// Marks that make a different letter, as in Japanese and Hindi, stay.
const MARKS = /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06ed\ufe00-\ufe0f\p{Cf}]/gu;
const QUOTES = /['"`´ʻʼ‘’‚‛“”„‟‹›«»′″׳״「」『』]/g;
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ", ٱ: "ا", "⁄": "/" };

function folded(text) {
  return text.replace(QUOTES, "").normalize("NFKD").toLowerCase().replace(MARKS, "").normalize("NFC")
    .replace(/./gu, (letter) => PLAIN[letter] ?? letter)
    .replace(/[٠-٩۰-۹]/g, (digit) => digit.charCodeAt(0) % 16)
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/-(?!\d)|(?<!\d)[.,]|[.,](?!\d)|[;:!?¡¿()[\]·、。،؛؟]/g, " ")
    .replace(/\s+/g, " ").trim();
}

// A number is matched whole, so that 10 finds neither 100 nor 2010.
function pattern(words) {
  const [before, after] = [/^\d/.test(words) ? "(?<!\\d)" : "", /\d$/.test(words) ? "(?!\\d)" : ""];
  return new RegExp(before + words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") + after);
}

// The cards with that very phrase, or if there are none, those with all of its words.
export function matching(items, query) {
  const phrase = folded(query);
  if (!phrase) return items;
  const withAll = (patterns) => items.filter((item) => {
    item.folded ??= folded(`${item.label}\n${item.text}`);
    return patterns.every((each) => each.test(item.folded));
  });
  const exact = withAll([pattern(phrase)]);
  return exact.length ? exact : withAll(phrase.split(" ").map(pattern));
}
