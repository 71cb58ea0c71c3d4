<page padding="8mm">
  <column gap="5mm" valign="middle" fill="night" radius="2mm" clip="true">
    <text style="gilt" size="30pt">Tell<br>the Bees</text>
    <art slot="doorward" height="50mm"/>
    <text style="gilt" size="14pt">{{ title }}</text>
  </column>
</page>
