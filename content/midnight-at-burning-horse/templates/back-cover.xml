{% import "parts.xml" as parts %}
<page fill="paper" padding="22mm 20mm 16mm">
  <column align="center" valign="spread">
    {{ parts.picture(12, 98) }}
    <text width="98mm" size="12pt" leading="1.4" align="left">{{ data.rules.premise|markdown }}</text>
    <text width="98mm" style="label" size="10pt" align="left">For a GM and two to four players<br>{{ data.rules.playing_time }}</text>
    {# A print shop's barcode goes over the horse. #}
    <row width="98mm" height="27mm" align="spread" valign="bottom">
      <text width="53mm" size="8.5pt" align="left">{{ game.credit }}</text>
      {{ parts.horse(15) }}
    </row>
  </column>
</page>
