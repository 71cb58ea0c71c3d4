{% import "parts" as parts %}
<card fill="paper" padding="5mm">
  <column gap="2mm">
    <row gap="2mm" valign="middle">
      <text style="heading" grow="1" lines="1" fit="shrink" min-size="8pt">{{ card.name }} of {{ card.origin.name }}</text>
      {{ parts.badge(card.cost) }}
    </row>
    <art slot="quay" grow="1" min-height="12mm" optional="true" radius="2mm"/>
    <text height="20mm" fit="shrink">{{ card.text|markdown }}</text>
    <text size="7pt">{{ card.code }} · {{ index }} of {{ total }} · {{ shape }} · {{ face.title }}</text>
    {% include "motto" %}
  </column>
</card>
