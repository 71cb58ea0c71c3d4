{% import "parts.xml" as parts %}
{% set edge = [12, safe_inset]|max %}
<page fill="ink" colour="paper" padding="13mm {{ edge }}mm {{ edge }}mm">
  <column valign="spread">
    <column gap="2mm">
      <row align="spread"><text style="label">Catalogue and owner’s manual</text><text style="label" colour="lime">All sales final</text></row>
      <text style="display" size="48pt" lines="1" align="center" padding-top="2mm">Techno<span weight="bold">lust</span></text>
      {{ parts.stripe() }}
    </column>
    <image src="cover" height="127mm" alt="A face, half porcelain and half circuitry, ringed by the four suits"/>
    <row valign="bottom" gap="5mm">
      <column grow="1" gap="1.2mm">
        <text style="title" size="16pt" colour="lime">{{ data.rules.question }}</text>
        <text size="10.5pt">{{ game.subtitle }}</text>
        <text style="label" size="7pt">After the game by Dave Petroski and Bill White</text>
      </column>
      <image src="barcode" fit="stretch" width="22mm" height="14mm" alt="A barcode"/>
    </row>
  </column>
</page>
