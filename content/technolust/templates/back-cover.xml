{% import "parts.xml" as parts %}
<page fill="ink" colour="paper" padding="16mm 16mm 14mm">
  <column valign="spread">
    <text style="display" size="25pt" leading="1.1">You deserve<br><span weight="bold" colour="lime">a better you.</span></text>
    <grid columns="2" gap="3mm">
      {% for suit in data.suits %}
      <column gap="1.5mm">
        <art style="cut" slot="{{ suit.id }}" accent="{{ suit.colour }}" height="37mm" alt="{{ suit.product }}"/>
        <text style="label">:{{ suit.id }}: {{ suit.product }}</text>
      </column>
      {% endfor %}
    </grid>
    <text size="11pt" leading="1.3">{{ data.rules.premise|markdown }}</text>
    {# A print shop's barcode goes under the stripe, on the right. #}
    <column gap="4mm" height="35mm">
      {{ parts.stripe() }}
      <text style="label" leading="1.6">One Dealer<br>Two to six players<br>{{ data.rules.time }} (estimate)</text>
    </column>
  </column>
</page>
