{# Decoration for the stock templates. An empty `d` leaves each shape to the theme's style. #}

{# A round emblem, `size` millimetres across. #}
{% macro rosette(size) %}
<stack style="stock-rosette" width="{{ size }}mm" height="{{ size }}mm" size="{{ size / 10 }}mm">
  <box style="stock-ring"/>
  {% for turn in range(0, 360, 45) %}<path style="stock-leaf" d="" rotate="{{ turn }}"/>{% endfor %}
  {% for turn in range(0, 360, 45) %}<path style="stock-petal" d="" rotate="{{ turn }}"/>{% endfor %}
  <box style="stock-boss"/>
</stack>
{% endmacro %}

{# Fills its parent, of this size, with tiles about `tile` millimetres across. #}
{% macro pattern(width, height, tile) %}
{% set columns = [(width / tile)|round|int, 1]|max %}
<grid x="0" y="0" width="100%" height="100%" columns="{{ columns }}">
  {% for _ in range(columns * [(height / tile)|round|int, 1]|max) %}<path style="stock-tile" d=""/>{% endfor %}
</grid>
{% endmacro %}

{# The band at the head of a sheet or mat. #}
{% macro banner(title, remark) %}
<row style="stock-banner">
  {{ rosette(11) }}
  <text style="stock-title" grow="2" lines="{{ 1 if title|length < 40 else 2 }}" fit="shrink">{{ title }}</text>
  {% if remark and remark != title %}<text style="stock-remark" grow="1" lines="2" fit="shrink">{{ remark }}</text>{% endif %}
</row>
{% endmacro %}
