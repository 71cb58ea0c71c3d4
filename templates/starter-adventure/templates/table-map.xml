<mat padding="4mm">
  <art slot="map" fit="contain"/>
  <text x="4mm" y="4mm" width="40mm" font="display" size="20pt" weight="bold" colour="accent" leading="1">The<br>Barrow</text>
</mat>
