<page padding="0" fill="night">
  <art slot="sea" alt="none" zoom="1.6"/>
  <box style="edged" margin="8mm" radius="6mm" corner="scoop" stroke-width="1.4pt"/>
  <column margin="18mm" gap="5mm" valign="middle" colour="vellum" size="11.5pt">
    <text style="gilt" size="22pt" align="center">Your turn</text>
    <text>**1. Roll** the weather die.</text>
    <text>**2. Sail** up to your boat’s speed, and turn up the isle where you stop.</text>
    <text>**3. Take one action.**</text>
    {% for action in data.turn.actions %}
    <text margin-left="6mm" size="10.5pt"><span colour="lamplight" weight="bold">{{ action.name }}.</span> {{ action.text }}</text>
    {% endfor %}
    <text>**4. Pay back** what your hold has no room for.</text>
  </column>
</page>
