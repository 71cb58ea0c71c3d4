extends: classic
colours: {accent: "#17695f"}
styles:
  card-title: {font: sans}
