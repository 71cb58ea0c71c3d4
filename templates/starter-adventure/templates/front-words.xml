<page padding="13mm">
  <column gap="4mm" padding-top="10mm">
    <text style="gilt" size="42pt">Tell<br>the Bees</text>
    <text style="blurb" size="12.5pt" italic="true" margin="0 12mm">{{ game.subtitle }}</text>
  </column>
</page>
