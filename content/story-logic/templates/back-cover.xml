{% import "parts.xml" as parts %}
<page fill="blue" padding="12mm 16mm 46mm" colour="paper">
  {{ parts.graph(width, height, 5, "sky 25% blue") }}
  <box x="7mm" y="7mm" right="7mm" bottom="7mm" stroke="paper" stroke-width="0.8pt"/>
  {# A plain panel keeps the grid from running through the words, above all in low ink. A barcode goes below it. #}
  <box x="12mm" y="12mm" right="12mm" bottom="46mm" stroke="sky" stroke-width="0.4pt" fill="blue"/>
  <column align="center" valign="middle" gap="7mm">
    <text size="23pt" italic="true" leading="1.1">Somebody wants something.<br>The rest can be drawn.</text>
    <grid columns="3" gap="2mm" width="106mm">
      {% for id in ["prohibition", "trickery", "call-for-help", "donors-test", "transfer", "struggle", "solution", "transfiguration", "wedding"] %}
      <stack fill="paper" padding="1mm">{{ parts.picture(data.cards|find(id), 32) }}</stack>
      {% endfor %}
    </grid>
    <text size="12pt" leading="1.3" balance="true">Lay out a plot on the table and see how it works. Find the role that nobody holds, choose what happens next, and retell the story from your villain's side.</text>
    <column gap="2mm">
      <text style="label" colour="paper" size="11pt">A guide · forty cards · a mat · a worksheet</text>
      <text size="11pt" italic="true">For one person or a group<br>{{ parts.time() }} for each exercise (our estimate)</text>
    </column>
  </column>
</page>
