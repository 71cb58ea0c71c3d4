{# A standee's front: a picture or an icon, over a plate with its name. A picture is shown whole,
   unless the deck has `values: {fit: cover}`. #}
{% set unit = [width, height * 0.7]|min / 25 %}
{% set named = card.icon|default(face.title, true)|string|lower|replace(":", "") %}
{% set icon = named if named and has_icon(named) else "" %}
{% set column = card.icon|default("")|string if icon else "" %}
{% set title = face.title if face.title|string != column else "" %}
{% set lines = [face.type, face.text, face.flavour]|map("string")|select|reject("eq", column)|list %}
{% set entries = (face.stats + face.fields)|rejectattr("value", "eq", column)|list %}
{% set size = [8 * unit, 7]|max %}
{% set is_shaped = shape != "rect" %}
<card style="stock-standee" accent="{{ face.accent }}" size="{{ size }}pt">
  <column x="{{ 17 if is_shaped else 0 }}%" right="{{ 17 if is_shaped else 0 }}%" y="{{ 10 if is_shaped else 0 }}%" bottom="{{ 14 if is_shaped else 0 }}%"
          padding="{{ 0 if is_shaped else 1.3 * unit }}mm">
    <stack style="stock-standee-window" grow="1" min-height="{{ height * 0.3 }}mm" radius="{{ 1.4 * unit }}mm">
      {% block picture %}
      {% if face.has_art %}
      <art slot="{{ face.art }}" zoom="{{ face.zoom }}" fit="{{ fit|default('contain') }}" focus="{{ face.focus or ('' if fit is defined else 'bottom') }}"/>
      {% else %}
      {# Up to 14mm, an icon stays solid in low ink. #}
      {% set side = width * (0.5 if is_shaped else 0.66) %}
      <icon style="stock-standee-figure" name="{{ icon or 'meeple' }}" x="50%" y="52%" anchor="center"
            width="{{ side if side > 19 else [side, 13.9]|min }}mm" height="76%"/>
      {% endif %}
      {% endblock %}
      {% if face.cost %}
      <box style="stock-standee-badge" x="{{ unit }}mm" y="{{ unit }}mm" width="fit" padding="0.15em 0.4em" radius="0.7em"><text>{{ face.cost }}</text></box>
      {% endif %}
    </stack>
    {% block body %}
    {% if title or lines or entries %}
    <column padding="{{ 1.3 * unit }}mm {{ [unit, [3.3, width / 11.5]|min - 1.3 * unit]|max if not is_shaped else 0 }}mm {{ 0 if is_shaped else unit }}mm" gap="{{ 0.4 * unit }}mm">
      {% if title %}<text style="stock-standee-name" lines="{{ 1 if title|length < 12 else 2 if title|length < 30 else 3 }}" fit="shrink">{{ title }}</text>{% endif %}
      {% if lines or entries %}
      <text style="stock-standee-text" size="{{ [size * 0.75, 6]|max }}pt">
        {% for line in lines %}{% if not loop.first %}<br>{% endif %}{{ line|markdown }}{% endfor %}
        {%- for entry in entries %}{{ " · " if not loop.first }}{% if lines and loop.first %}<br>{% endif %}{{ entry.label }}&nbsp;{{ entry.value }}{% endfor %}
      </text>
      {% endif %}
    </column>
    {% endif %}
    {% endblock %}
  </column>
  {% block overlay %}{% endblock %}
</card>
