title: قافلة النجوم
subtitle: لعبة رحلات قصيرة من 2 إلى 4 لاعبين
credit: لعبة للتجربة، كتبها نموذج لغوي
language: ar

components:
  cards:
    kind: deck
    title: بطاقات الرحلة
    data: cards
    front: card
    back: card-back

  rules:
    kind: book
    title: قواعد اللعبة
    chapters: rules.md
    cover: book-cover
    back-cover: book-back-cover
    opener: book-opener
    contents: true
    booklet: true
