{# Pale and oblong, where a marker is dark and round, and it never says “is In”. #}
{% macro side(aspect, partner) %}
<card padding="3.4mm">
  <column style="panel" clip="true" padding-top="1.8mm">
    <text style="label" size="9.5pt" align="center" colour="accent">The mask shows</text>
    <image src="mask-{{ aspect.id }}" grow="1" margin="0.4mm 1.5mm 1mm" alt="{{ aspect.mask|capitalize }}"/>
    <text style="gilt" colour="ivory" size="12.5pt" fill="midnight" stroke="gold" sides="top bottom"
          stroke-width="0.8pt" height="8mm" padding="0 2mm" valign="middle" lines="1" fit="shrink">{{ aspect.name }} is Out</text>
    <column height="19.5mm" padding="0 2.5mm 0.6mm" gap="0.8mm" valign="middle" size="9pt" leading="1.1" align="center">
      <text balance="true">**Peek,** and you learn that {{ partner.name }} has the body. **Steal it,** and you hold a magical link to them both.</text>
      <text italic="true" colour="accent">Turn it over at every switch.</text>
    </column>
  </column>
</card>
{% endmacro %}
