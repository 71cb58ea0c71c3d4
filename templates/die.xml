{# A face of a die: pips, a numeral, words, an icon or a picture. It keeps within `die.room`, the
   largest circle in the face, whose centre is `die.middle` from the top. #}
{% set short = [width, height]|min %}
{% set room = die.room if die is defined else short %}
{% set middle = die.middle if die is defined else height / 2 %}
{% set is_square = shape == "rect" %}
{% set named = card.icon|default(face.title, true)|string|lower|replace(":", "") %}
{% set icon = named if named and has_icon(named) else "" %}
{% set column = card.icon|default("")|string if icon else "" %}
{% set parts = [face.cost, face.title, face.type, face.text, face.flavour]|map("string")|select|reject("eq", column)|list %}
{% set entries = (face.stats + face.fields)|rejectattr("value", "eq", column)|list %}
{# With one column to print, its heading would be the same on every face. #}
{% set words = parts + entries|map(attribute="value")|map("string")|list %}
{% set counts = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"] %}
{% set own = card.pips|default("")|string|trim %}
{% set as_pips = pips|default("")|string|lower in ["true", "yes"] and words|length == 1 and words[0] in counts %}
{% set spots = own or (words[0] if as_pips else "") %}
{% if own and own not in counts %}{{ raise_error("a face has from 0 to 9 pips, not `" ~ own ~ "`", "to print it as a numeral, put it in another column", card.pips) }}{% endif %}
{% set entries = entries|rejectattr("label", "in", ["pips", "Pips", "PIPS"])|list if own else entries %}
{% set words = [] if as_pips else (parts + entries|map(attribute="value")|map("string")|list)|reject("eq", own)|list if own else words %}
{% set pictured = face.has_art or icon or spots not in ["", "0"] %}
<card style="die" accent="{{ face.accent }}">
  {% block picture %}{% if face.has_art %}<art slot="{{ face.art }}" focus="{{ face.focus }}" zoom="{{ face.zoom }}"/>{% endif %}{% endblock %}
  {% block border %}
  <box style="die-border" shape="{{ shape }} inset {{ room * 0.06 }}mm" stroke-width="{{ room * 0.018 }}mm"/>
  {% endblock %}
  {% block body %}
  {% set inner = room * (0.78 if is_square else 0.72) %}
  <column x="50%" y="{{ middle }}mm" anchor="center" width="{{ inner }}mm" height="{{ inner }}mm" align="center"
          valign="{{ 'bottom' if face.has_art else 'middle' }}" gap="{{ room * 0.02 }}mm">
    {% set figure = inner * (0.56 if words else 0.92) %}
    {% if spots not in ["", "0"] %}
    {% set lit = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"][spots|int] %}
    <grid columns="3" width="{{ figure }}mm" gap="{{ figure * 0.11 }}mm" alt="{{ spots }} pips">
      {% for cell in counts[:9] %}<box style="{{ 'die-pip' if cell in lit }}" height="{{ figure * 0.26 }}mm"/>{% endfor %}
    </grid>
    {% endif %}
    {% if icon and not face.has_art %}<icon name="{{ icon }}" size="{{ figure * (0.5 if spots else 1) }}mm"/>{% endif %}
    {% if words %}
    {% set length = only_icons(words[0]) * 2 or words[0]|length %}
    {% set share = 0.26 if words[1:] or (pictured and length > 2) else 0.4 if pictured else 0.92 if length < 2 else 0.74 if length < 3 else 0.3 %}
    <text style="die-text{{ ' die-over' if face.has_art }}" size="{{ [inner * share, 2.2]|max }}mm" fit="shrink"
          underline="{{ words[0] in ['6', '9', '66', '99', '68', '89', '86', '98'] and not words[1:] and not pictured }}">
      {% if entries[1:] or (parts and entries) %}
      {% for part in parts %}{{ part }}<br>{% endfor %}
      {%- for entry in entries %}{% if not loop.first %}<br>{% endif %}{{ entry.label }} {{ entry.value }}{% endfor %}
      {% else %}
      {% for word in words %}{% if not loop.first %}<br>{% endif %}{{ word|markdown if word == face.text|string else word }}{% endfor %}
      {% endif %}
    </text>
    {% endif %}
  </column>
  {% endblock %}
  {% block overlay %}{% endblock %}
</card>
