// `suffix` is put before this by compare.py.
#set page("us-letter", margin: 0.25in)
#let cards = csv("cards.csv", row-type: dictionary)
#grid(columns: (2.5in,) * 3, rows: 3.5in, ..cards.map(card => [
  #card.name #image("art/" + card.name + "." + suffix, width: 2.3in, height: 1.8in) #card.text
]))
