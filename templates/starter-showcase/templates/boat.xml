{# A card that says nearly everything in icons. Its back is the key. #}
{% import "parts.xml" as parts %}

{% macro figure(icon, value) %}
<row style="jewel" accent="night" width="fit" height="6.4mm" padding="0 1.8mm" radius="3.2mm" gap="0.9mm">
  <icon name="{{ icon }}" size="4mm" colour="foil"/>
  <text style="numeral" width="fit" size="12pt">{{ value }}</text>
</row>
{% endmacro %}

{# An element on a die, an isle or a card. #}
{% macro sign(element, style) %}
<stack style="jewel {{ style }}" accent="{{ element.id }}"><icon name="{{ element.icon }}" size="3.7mm"/></stack>
{% endmacro %}

{% macro power(icon, result) %}
<row style="plate" grow="1" radius="5mm 1.2mm 1.2mm 5mm" padding="0 1.5mm 0 0.7mm" gap="1mm">
  <stack style="jewel" accent="night" shape="round" width="7.6mm" height="7.6mm">
    <icon name="{{ icon }}" size="4.6mm" colour="foil"/>
  </stack>
  <row grow="1" align="center" valign="middle" gap="0.8mm">{{ caller() }}</row>
  <icon name="arrow" size="4.2mm" colour="accent"/>
  <text style="boat-result">{{ result }}</text>
</row>
{% endmacro %}

<card fill="#0a0c12">
  {{ parts.frame() }}
  <art slot="{{ card.name }}" x="2.6mm" y="2.6mm" right="2.6mm" height="42mm" radius="2mm 2mm 0 0"
       mask="linear(black at 78%, transparent)" alt="{{ card.name }}"/>
  <box x="2.6mm" y="2.6mm" right="2.6mm" height="16mm" radius="2mm 2mm 0 0" fill="linear(night 85% transparent, transparent)"/>
  <column padding="4.6mm 4.2mm 4.6mm" gap="1mm">
    <text style="gilt" size="14pt" align="center" lines="1" same-size="deck">{{ card.name }}</text>
    <text style="caps" size="6.5pt" align="center" colour="white" shadow="0 0.4pt 1pt black">{{ card.rig }}</text>
    <space height="21mm"/>
    <row align="spread">
      {{ figure("sail", card.speed) }}
      {{ figure("anchor", card.start|repeat(card.element.symbol)) }}
      {{ figure("hold", card.hold) }}
    </row>
    {% call power("die-5", "+{1}") %}{{ sign(card.roll, "as-die") }}{% endcall %}
    {% call power("trade", "{1}") %}<text style="boat-result">{{ card.rate|repeat(card.trade.symbol) }}</text>{% endcall %}
    {% call power("lamp", "−{1}") %}{{ sign(card.light, "as-isle") }}{% endcall %}
    {% call power("hourglass", parts.glory(card.glory)) %}{{ sign(card.end, "as-card") }}{% endcall %}
  </column>
</card>
