{% import "parts.xml" as parts %}
{% macro key(icon) %}
<row gap="1.8mm" valign="middle">
  <icon name="{{ icon }}" size="4.6mm" colour="accent"/>
  <text grow="1">{{ caller() }}</text>
</row>
{% endmacro %}
<card fill="#0a0c12">
  {{ parts.frame() }}
  <column style="plate" margin="4.2mm" padding="2.6mm 2.4mm" radius="1.2mm 1.2mm 3.6mm 3.6mm" valign="spread" size="8pt" leading="1.05">
    <text style="name" size="11pt" align="center" colour="accent">Reading a boat</text>
    {% for power in data.turn.powers %}
    {% call key(power.icon) %}**{{ power.name }}.** {{ power.text }}{% endcall %}
    {% endfor %}
  </column>
</card>
