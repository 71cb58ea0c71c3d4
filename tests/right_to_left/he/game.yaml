title: שוק הלילה
subtitle: משחק מסחר קצר ל־2 עד 4 שחקנים
credit: משחק לדוגמה, שנכתב בידי מודל שפה
language: he

components:
  cards:
    kind: deck
    title: קלפי השוק
    data: cards
    front: card
    back: card-back

  rules:
    kind: book
    title: חוקי המשחק
    chapters: rules.md
    cover: book-cover
    back-cover: book-back-cover
    opener: book-opener
    contents: true
    booklet: true
