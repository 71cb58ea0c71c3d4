<page padding="8mm">
  <column gap="3mm" valign="middle" align="center" padding="4mm" stroke="accent" stroke-width="1pt">
    <text size="22pt" italic="true" colour="accent" leading="1">Hive Book</text>
    <path style="stock-ornament" d=""/>
    <text size="12pt" italic="true">Orla Venn, her own.<br>Wash your hands.</text>
  </column>
</page>
