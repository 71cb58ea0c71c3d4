{% import "stock/boards" as boards %}
<mat style="stock-mat" padding="4mm">
  {% call boards.track(to=47, depth="17mm") %}
    <art slot="sea" alt="none"/>
    {% call boards.map(grid="hex", side=3, cell="43mm", numbering="none", line="lamplight") %}
      {% call boards.at("C3") %}<art slot="harbour"/>{% endcall %}
    {% endcall %}
  {% endcall %}
</mat>
