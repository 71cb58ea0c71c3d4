{% import "parts.xml" as parts %}
<card fill="night">
  <art slot="{{ card.name }}" alt="{{ card.name }}"/>
  <box fill="linear(transparent at 52%, night 88% transparent at 76%)"/>
  <box style="edged" shape="{{ shape }} inset 1.4mm"/>
  <text style="isle-gives" x="50%" y="9mm" anchor="center">{{ card.gives }}</text>
  <column x="4mm" right="4mm" bottom="8.2mm" gap="0.9mm" align="center" colour="white">
    {% if card.cost %}
    <text size="11pt" leading="1" icon-shadow="0 0.4pt 0.8pt black"><span colour="lamplight">:lamp:</span> {{ card.cost }} {{ parts.glory(card.glory) }}</text>
    {% endif %}
    <text style="gilt" size="7.5pt">{{ card.name }}</text>
  </column>
</card>
