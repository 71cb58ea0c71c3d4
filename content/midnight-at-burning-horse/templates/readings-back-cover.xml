{% import "parts.xml" as parts %}
{# The table again, so that the closed book can be used face down. #}
<page fill="paper" padding="16mm 14mm">
  <column valign="spread">
    <column gap="1.5mm">
      <text style="title" size="18pt">{{ "Find the number" if large_print|default(false) else "The number is the page" }}</text>
      <text size="10.5pt" align="left">The last weeks and the train begin on page {{ page("last-weeks") }}.</text>
    </column>
    <column fill="white" padding="2mm">{{ parts.lookup(14, 14, links=true) }}</column>
    {# A print shop's barcode goes over the horse. #}
    <row height="26mm" align="spread" valign="bottom">
      <text width="58mm" size="8.5pt" align="left">{{ game.credit }}</text>
      {{ parts.horse(15) }}
    </row>
  </column>
</page>
