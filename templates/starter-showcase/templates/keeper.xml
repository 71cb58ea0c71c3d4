<card fill="radial(circle at 50% 38%, lamplight 55%, accent at 50%, accent 35% black)">
  <art slot="{{ card.name }}" x="1mm" y="1.5mm" right="1mm" bottom="6mm" fit="contain" focus="bottom" alt="{{ card.name }}"
       box-shadow="0 0 1.2mm rgba(255, 244, 200, 0.9)"/>
  <box bottom="0" width="100%" height="13mm" fill="linear(transparent, night at 45%)"/>
  <column x="2mm" right="2mm" bottom="2.4mm" align="center">
    <text style="gilt" size="7.5pt" lines="1" min-size="6.5pt" same-size="deck">{{ card.name }}</text>
    <text size="6.5pt" leading="1.1" italic="true" colour="white">{{ card.title }}</text>
  </column>
</card>
