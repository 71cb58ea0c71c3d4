<card accent="night" fill="#0a0c12" padding="2.6mm">
  <art style="sunken" slot="lighthouse" radius="2mm" alt="none"/>
  <box style="edged" margin="1.4mm" radius="3mm" corner="scoop"/>
  <text style="gilt" along="arch" x="8mm" right="8mm" y="8mm" height="13mm" size="21pt" fit="shrink">{{ game.title }}</text>
  <text x="0" right="0" bottom="7mm" size="15pt" align="center" icon-outline="0.6pt lamplight" icon-shadow="0 0.6pt 1.5pt black">
    {% for element in data.elements %}{{ element.symbol }} {% endfor %}
  </text>
</card>
