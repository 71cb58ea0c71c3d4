{% import "stock/boards" as boards %}
<mat style="stock-mat" padding="5mm">
  {% call boards.track(to=49, depth="28mm") %}
    <art slot="sea" alt="A chart of the sea at night"/>
    {% call boards.map(grid="hex", side=3, cell="56mm", numbering="none") %}
      {{ boards.at("C3", icon="anchor", colour="lamplight") }}
    {% endcall %}
    <text style="gilt" x="0" right="0" y="12mm" size="64pt" align="center">{{ game.title }}</text>
    <text x="0" right="0" bottom="16mm" size="20pt" align="center" italic="true" colour="vellum" shadow="0 1pt 3pt black">{{ game.subtitle }}</text>
  {% endcall %}
</mat>
