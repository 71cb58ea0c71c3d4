<page padding="13mm">
  <column gap="3mm" padding-top="6mm">
    <text style="gilt" size="40pt">Tell<br>the Bees</text>
    <text style="blurb" size="12.5pt" italic="true" margin="0 12mm">{{ game.subtitle }}</text>
  </column>
</page>
