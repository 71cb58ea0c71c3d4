{% import "parts.xml" as parts %}
<page fill="midnight" padding="24mm 19mm 38mm">
  <box x="7.5mm" y="7.5mm" right="7.5mm" bottom="7.5mm" stroke="gold" stroke-width="1.2pt"/>
  {{ parts.corners(9.5, 21) }}
  <column align="center" valign="middle" gap="7mm">
    <row gap="3mm" align="center">
      {% for character in data.characters %}
      <art style="frame" slot="{{ character.id }}" width="31mm" height="37mm"/>
      {% endfor %}
    </row>
    <text style="gilt" size="15pt">Three bodies. Six minds.<br>One wedding.</text>
    <text size="11.5pt" leading="1.35" colour="ivory" balance="true">{{ data.rules.premise|markdown }}</text>
    <image src="divider" width="60mm"/>
    <text style="label" colour="gold" size="11pt">Six players · no game master · no dice<br>An estimated {{ data.rules.playing_time }}</text>
  </column>
</page>
