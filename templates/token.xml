{# A token of any shape: a picture or an icon, over its words. #}
{% set ring = shape|default("rect") %}
{# A polygon or a path may have its room anywhere, and less of it. #}
{% set room = safe_area if stock_cut|default("rect") not in ("rect", "round", "hex") else none %}
{% set short = [room.width * 1.5, room.height * 1.6, width, height]|min if room else [width, height]|min %}
{% set named = card.icon|default(face.title, true)|string|lower|replace(":", "") %}
{% set icon = named if named and has_icon(named) else "" %}
{% set column = card.icon|default("")|string if icon else "" %}
{% set parts = [face.cost, face.title, face.type, face.text, face.flavour]|map("string")|select|reject("eq", column)|list %}
{% set entries = (face.stats + face.fields)|rejectattr("value", "eq", column)|list %}
{% set words = parts or entries %}
<card style="card-token" accent="{{ face.accent }}" size="{{ [short * 0.36, 6.5]|max }}pt">
  {% set edge = "0" if room else "6%" %}
  {% set inset = " inset %smm"|format([width * 0.045, height * 0.045, 2]|min|round(2)) if room else "" %}
  <stack style="card-token-ring" shape="{{ ring }}{{ inset }}" x="{{ edge }}" right="{{ edge }}" y="{{ edge }}" bottom="{{ edge }}">
    {% block picture %}{% if face.has_art %}<art slot="{{ face.art }}" focus="{{ face.focus|default('') }}" zoom="{{ face.zoom|default('') }}"/>{% endif %}{% endblock %}
  </stack>
  {% block body %}
  {% set side = "12%" if ring == "rect" else "18%" %}
  <column {% if room %}x="{{ room.x }}mm" y="{{ room.y }}mm" width="{{ room.width }}mm" height="{{ room.height }}mm"
          {%- else %}x="{{ side }}" right="{{ side }}" y="17%" bottom="19%"{% endif %} align="center"
          valign="{{ 'bottom' if face.has_art else 'middle' }}" gap="{{ short * 0.02 }}mm">
    {% if icon and not face.has_art %}
    <icon name="{{ icon }}" size="{{ short * (0.56 if not words else 0.26 if entries or parts[1:] else 0.38) }}mm" optional="true"/>
    {% endif %}
    {% if words %}
    {% set alone = not icon and not face.has_art and not entries and parts|length == 1 %}
    <text style="card-token-text{{ ' card-token-over' if face.has_art }}" fit="shrink"
          size="{{ (3.2 if parts[0]|length < 4 else 1.4) if alone else 1 }}em">
      {% for part in parts %}{% if not loop.first %}<br>{% endif %}{{ part|markdown if part == face.text|string or part == face.flavour|string else part }}{% endfor %}
      {%- for entry in entries %}{% if parts or not loop.first %}<br>{% endif %}{{ entry.label }} {{ entry.value }}{% endfor %}
    </text>
    {% endif %}
  </column>
  {% endblock %}
  {% block overlay %}{% endblock %}
</card>
