{% import "parts.xml" as parts %}
<card fill="night">
  <art slot="{{ card.name }}" alt="{{ card.name }}"/>
  <box fill="linear(transparent at 57%, night 88% transparent at 69%)"/>
  <box style="edged" shape="{{ shape }} inset 1.8mm"/>
  <text style="isle-gives" x="50%" y="11mm" anchor="center">{{ card.gives }}</text>
  <text style="gilt" x="8mm" right="8mm" y="41.5mm" size="11pt" align="center">{{ card.name }}</text>
  {% if card.cost %}
  <text x="50%" y="49.5mm" anchor="center" width="fit" size="12pt" leading="1" icon-shadow="0 0.4pt 0.8pt black">
    <span colour="lamplight">:lamp:</span> {{ card.cost }}
  </text>
  <text x="50%" y="55.5mm" anchor="center" width="fit" size="14pt" leading="1">{{ parts.glory(card.glory) }}</text>
  {% endif %}
</card>
