<page padding="14mm">
  <column gap="3mm">
    <text id="top" style="heading">Text, for {{ row.name }}</text>
    <text font="sans" size="12pt" weight="bold" italic="true" colour="sea" tracking="0.05em">Sans, bold and slanted</text>
    <text font="tally">III II</text>
    <text accent="#8a2d1c" style="subheading">Another accent</text>
    <text case="small-caps" features="lnum tnum">Small capitals 1234</text>
    <text case="upper" underline="true">Upper and underlined</text>
    <text strike="true">Struck out</text>
    <text>Level <span rise="2pt" size="7pt">raised</span> x<sup>2</sup> H<sub>2</sub>O <u>under</u> <span style="strong">styled</span></text>
    <text size="16pt" colour="white" outline="0.6pt black">Outlined</text>
    <text size="16pt" shadow="0.5pt 0.5pt silver">Shadowed</text>
    <text width="70mm" align="justify" hyphenate="true" language="de" leading="1.4" indent="1em">
      Die Hafenverwaltung veröffentlicht ausschließlich Ankunftszeiten.

      Verspätungen werden selbstverständlich entschuldigt.
    </text>
    <text width="70mm" align="center" balance="true">A line that is a little too long for its box is evened out</text>
    <text columns="2" gap="6mm">The harbour wakes before the town does, and the first boats are unloaded by lantern light while the clerks argue over yesterday's accounts. The harbour wakes before the town does, and the first boats are unloaded by lantern light while the clerks argue over yesterday's accounts.</text>
    <text style="heading">Boxes</text>
    <row gap="3mm" height="18mm">
      <box width="18mm" fill="sea" shape="diamond"/>
      <box width="18mm" fill="sea" shape="hex" opacity="0.5"/>
      <box width="18mm" fill="linear(90deg, sea, white)" shape="arch"/>
      <box width="18mm" stroke="sea" stroke-width="2pt" radius="4mm" corner="cut"/>
      <box width="18mm" stroke="sea" sides="top bottom"/>
      <stack width="18mm" shape="round" clip="true" alt="A porthole"><image src="chart.svg" fit="cover" focus="left"/></stack>
      <space grow="1"/>
      <text width="fit" rotate="90">Turned</text>
    </row>
    <row gap="3mm" alt="Margins and padding">
      <text fill="wash" margin="1mm" padding="2mm 4mm">All round</text>
      <text fill="wash" margin-top="1mm" margin-right="2mm" margin-bottom="3mm" margin-left="4mm"
            padding-top="1mm" padding-right="2mm" padding-bottom="3mm" padding-left="4mm">Side by side</text>
    </row>
    <stack height="22mm" fill="wash">
      <text x="2mm" y="2mm" width="30mm">Top left</text>
      <text right="2mm" bottom="2mm" width="30mm" align="right">Bottom right</text>
      <icon name="arrow" x="50%" y="50%" anchor="center" size="10mm" flip="across" alt="An arrow"/>
    </stack>
    <text href="#forms">To the forms</text>
    <text href="https://example.com/harbour">To the web</text>
  </column>
</page>
<page padding="14mm">
  <column gap="3mm">
    <text style="heading">Pictures</text>
    <row gap="3mm" height="30mm">
      <art slot="quay" width="20mm" fit="cover" focus="right" alt="The end of the quay"/>
      <art slot="gull" width="30mm" fit="contain"/>
      <image src="photo-12.png" width="20mm" fit="stretch" alt="none"/>
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10" width="20mm" fit="cover" focus="left" alt="A buoy"><circle cx="5" cy="5" r="4" fill="#8a2d1c"/></svg>
      <path d="M0 10 L10 0 L20 10" view="20 10" width="30mm" stroke="sea" arrow="both"/>
    </row>
    <row gap="3mm">
      <embed component="goods" card="silk" side="front" alt="The Silk card"/>
      <embed component="goods" card="silk" side="back"/>
    </row>
    <rule arrow="end" height="3mm"/>
    <text id="forms" style="heading">Forms</text>
    <row gap="2mm" valign="bottom">
      <text>Master</text> <field name="master" tooltip="The master's name" grow="1"/>
      <tick name="paid" tooltip="Dues are paid"/> <text>Paid</text>
    </row>
    <field name="cargo" lines="2" spacing="8mm"/>
    <lines lines="2" spacing="6mm"/>
    <table columns="30mm 1fr">
      <tr><th colspan="2">Filters</th></tr>
      <tr><td>Text</td><td>{{ "Ab"|upper }} {{ "Ab"|lower }} {{ "a b"|title }} {{ "a b"|capitalize }} {{ " a "|trim }} {{ "ab"|replace("b", "c") }} {{ "%02d"|format(7) }} {{ 7|string }} {{ ["a", "b"]|join("+") }} {{ ""|default("none", true) }}</td></tr>
      <tr><td>Numbers</td><td>{{ "7"|int }} {{ "1.5"|float }} {{ -3|abs }} {{ 2.26|round(1) }} {{ 14|roman }} {{ 90|sin }} {{ 0|cos }} {{ data.goods|sum("cost") }} {{ [4, 2]|min }} {{ [4, 2]|max }}</td></tr>
      <tr><td>Rows</td><td>{{ (data.goods|find("tar")).name }} {{ data.goods|where(origin="north")|length }} {{ (data.goods|sort(attribute="name")|first).name }} {{ data.goods|groupby("origin")|count }} {{ data.goods|batch(3)|list|last|length }} {% for name, weight in data.facts.weights|items %}{{ name }}={{ weight }} {% endfor %}</td></tr>
      <tr><td>Choices</td><td>{{ data.goods|selectattr("made")|map(attribute="name")|join }} {{ data.goods|rejectattr("made")|map(attribute="origin")|unique|list|reverse|join(" ") }} {{ range(4)|select("odd")|join }} {{ range(4)|reject("odd")|join }}</td></tr>
      <tr><td colspan="2">{{ game.title }}, {{ game.subtitle }}, {{ game.credit }}, {{ game.short_credit }}, {{ game.language }}, {{ game.bring|join(" and ") }}, {{ game.version }}, {{ game.players }}, {{ motto }}, {{ keywords|length }}, {{ "art" if has_art("quay") }}, {{ "icon" if has_icon("knot") }}</td></tr>
    </table>
  </column>
</page>
