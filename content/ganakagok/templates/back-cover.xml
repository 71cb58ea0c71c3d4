<page fill="night" padding="0">
  <image src="back-cover" fit="cover" alt="Floes on a dark sea, with a thin line of dawn"/>
  <row x="16mm" right="16mm" y="7.5%" align="center" gap="3mm">
    {% for id in ["tears-5", "stars-child", "flames-woman"] %}
    <embed component="proxy-deck" card="{{ id }}" width="33mm" radius="2mm" stroke="glacier" alt="A proxy card"/>
    {% endfor %}
  </row>
  <column x="21mm" right="21mm" y="33%" align="center" gap="5mm" colour="ice" balance="true">
    <text style="wordmark" size="15pt">The night is ending</text>
    <text font="Alegreya" italic="true" size="12pt" leading="1.35">{{ data.facts.premise }}</text>
    <text style="label" size="11pt" colour="rose">Character sheet · two maps<br>chronicle · proxy deck</text>
    <text size="10.5pt">One GM and a group of players · about {{ data.facts.time }}<br>*The time is our estimate. We do not have the game's rules.*</text>
    <text size="8.5pt">{{ game.credit }}</text>
  </column>
</page>
