{# A trading card: a full frame, a cost in symbols, and text that goes round the glory in its corner. #}
{% import "parts.xml" as parts %}
<card fill="#0a0c12">
  {{ parts.frame(foot="7mm") }}
  <column padding="3.8mm 3.8mm 8.4mm">
    <row style="plate" height="6.4mm" padding="0 1.4mm 0 2.2mm" radius="2mm" gap="1mm">
      <text style="name" size="10pt" grow="1" lines="1" same-size="deck">{{ card.name }}</text>
      <text width="fit" size="11.5pt" leading="1" icon-shadow="-0.2pt 0.5pt black">{{ card.cost }}</text>
    </row>
    <art style="sunken edged" slot="{{ card.name }}" height="38mm" margin="0.6mm 0.8mm" alt="{{ card.name }}"/>
    <row style="plate" height="5mm" padding="0 1.8mm 0 2.2mm" radius="1.6mm">
      <text style="name" size="7.5pt" grow="1" lines="1" fit="shrink">{{ card.element.name }} Spirit — {{ card.kind }}</text>
      <icon name="{{ 'anchor' if card.kind == 'Companion' else 'bolt' }}" size="3.2mm" colour="accent"/>
    </row>
    <stack style="edged" grow="1" margin="0.6mm 0.8mm 0" radius="0 0 3.4mm 3.4mm" fill="radial(white, vellum at 55%, accent 14% vellum)">
      <icon name="{{ card.element.icon }}" size="19mm" x="50%" y="50%" anchor="center" colour="accent" opacity="0.09"/>
      <column padding="1.6mm 2mm" gap="1mm" valign="middle">
        <text size="9.5pt" leading="1.08" shrink-with="words">{{ card.text|markdown }}</text>
        <box height="0.2mm" fill="linear(to right, transparent, accent, transparent)"/>
        <text size="8pt" leading="1.04" italic="true" balance="true" shrink-with="words">{{ card.flavour }}</text>
      </column>
    </stack>
  </column>
  <row style="jewel" right="3.6mm" bottom="4mm" width="12.5mm" height="7mm" radius="2.4mm" gap="0.6mm" avoid="true">
    <text style="numeral" width="fit" size="14pt" shadow="0 0.5pt 1pt black">{{ card.glory }}</text>
    <icon name="glory" size="4.2mm" colour="foil" shadow="0 0.5pt 1pt black"/>
  </row>
  {# A new card renumbers the rest, which is no reason to print them again. #}
  <text style="caps" x="4.5mm" bottom="3.4mm" width="fit" size="6pt" colour="#c9c3b4" changes="ignore">
    {{ "%02d"|format(this_copy.index) }}/{{ this_copy.total }} · {{ game.title }}
  </text>
</card>
