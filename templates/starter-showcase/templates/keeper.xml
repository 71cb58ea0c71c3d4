<card fill="radial(circle at 50% 38%, lamplight 55%, accent at 50%, accent 35% black)">
  <art slot="{{ card.name }}" x="1mm" y="3mm" right="1mm" bottom="11.5mm" fit="contain" focus="bottom" alt="{{ card.name }}"
       box-shadow="0 0 1.2mm rgba(255, 244, 200, 0.9)"/>
  <box bottom="0" width="100%" height="15mm" fill="linear(transparent, night at 30%)"/>
  <column x="3.2mm" right="3.2mm" bottom="4.2mm" align="center">
    <text style="gilt" size="8.5pt" lines="1" same-size="deck">{{ card.name }}</text>
    <text size="7.5pt" leading="1.2" italic="true" colour="white">{{ card.title }}</text>
  </column>
</card>
