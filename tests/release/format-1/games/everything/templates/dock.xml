<mat fill="wash" padding="8mm">
  <column gap="3mm">
    <text style="heading">{{ title }}: {{ row.name }}, {{ width|round|int }} by {{ height|round|int }}</text>
    <grid columns="{{ berths }}" gap="3mm" grow="1">
      {% for berth in range(berths|int) %}<box stroke="accent" dash="2mm 1mm"/>{% endfor %}
    </grid>
  </column>
</mat>
