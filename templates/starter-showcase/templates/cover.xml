<page padding="0" fill="night">
  <art slot="lighthouse" alt="A lighthouse at dusk"/>
  <box bottom="0" width="100%" height="35%" fill="linear(transparent, night at 75%)"/>
  <box style="edged" margin="8mm" radius="6mm" corner="scoop" stroke-width="1.4pt"/>
  <text style="gilt" along="arch" x="18mm" right="18mm" y="20mm" height="28mm" size="48pt" fit="shrink">{{ game.title }}</text>
  <column x="18mm" right="18mm" bottom="16mm" gap="3mm" align="center" colour="vellum">
    <text size="14pt" italic="true" balance="true">{{ game.subtitle }}</text>
    <text style="caps" size="8pt" colour="lamplight">2 to 4 players · about 30 minutes</text>
  </column>
</page>
