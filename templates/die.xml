{# A face of a die: pips, a numeral, words, an icon or a picture. It keeps within `die.room`, the
   largest circle in the face, whose centre is `die.middle` from the top. #}
{% set short = [width, height]|min %}
{% set room = die.room if die is defined else short %}
{% set middle = die.middle if die is defined else height / 2 %}
{% set faces = die.faces if die is defined else 6 %}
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
<card style="stock-die" accent="{{ face.accent }}">
  {% block picture %}{% if face.has_art %}<art slot="{{ face.art }}" focus="{{ face.focus }}" zoom="{{ face.zoom }}"/>{% endif %}{% endblock %}
  {% block border %}
  <box style="stock-die-border" shape="{{ shape }} inset {{ room * 0.06 }}mm" stroke-width="{{ room * 0.018 }}mm"/>
  {% endblock %}
  {% block body %}
  {% set inner = room * (0.78 if is_square else 0.72) %}
  <column x="50%" y="{{ middle }}mm" anchor="center" width="{{ inner }}mm" height="{{ inner }}mm" align="center"
          valign="{{ 'bottom' if face.has_art else 'middle' }}" gap="{{ room * 0.02 }}mm"
          padding-bottom="{{ inner * 0.12 if face.has_art and not is_square else 0 }}mm">
    {% set figure = inner * (0.56 if words else 0.92) %}
    {% if spots not in ["", "0"] %}
    {% set lit = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"][spots|int] %}
    <grid columns="3" width="{{ figure }}mm" gap="{{ figure * 0.05 }}mm" alt="{{ stock_say('{count} pip', '{count} pips', count=spots) }}">
      {% for cell in counts[:9] %}
      {% if cell in lit %}<svg style="stock-die-pip" viewBox="-9 -9 18 18" height="{{ figure * 0.3 }}mm"><circle r="7.8" fill="currentColor"/></svg>
      {% else %}<space height="{{ figure * 0.3 }}mm"/>{% endif %}
      {% endfor %}
    </grid>
    {% endif %}
    {% if icon and not face.has_art %}
    {# Up to 14mm, an icon stays solid in low ink. #}
    {% set side = figure * (0.5 if spots else 1) %}
    <icon name="{{ icon }}" size="{{ side if side > 19 else [side, 13.9]|min }}mm"/>
    {% endif %}
    {% if words %}
    {% set icons = only_icons(words[0]) %}
    {% set length = icons or words[0]|length %}
    {# Where some numerals have two digits, they all have the same size. #}
    {% set alone = [0.85, 0.46, 0.4][[icons, 3]|min - 1] if icons else 0.92 if length < 2 and faces < 10 else 0.78 if length < 3 else 0.5 if length < 4 else 0.3 %}
    {% set share = 0.26 if words[1:] or (pictured and length > 2) else 0.4 if pictured else alone %}
    <text style="stock-die-text{{ ' stock-die-over' if face.has_art }}" size="{{ [inner * share, 2.2]|max }}mm" fit="shrink">
      {% if entries[1:] or (parts and entries) %}
      {% for part in parts %}{{ part }}<br>{% endfor %}
      {%- for entry in entries %}{% if not loop.first %}<br>{% endif %}{{ entry.label }} {{ entry.value }}{% endfor %}
      {% else %}
      {% for word in words %}{% if not loop.first %}<br>{% endif %}{{ word|markdown if word == face.text|string else word }}{% endfor %}
      {% endif %}
    </text>
    {% endif %}
  </column>
  {% if not pictured and words|length == 1 and words[0] in ["6", "9", "66", "99", "68", "89", "86", "98"] %}
  {# Drawn, like the pips, so that it turns dark with the numeral in low ink. #}
  <svg viewBox="0 0 48 12" x="50%" y="{{ middle + inner * (0.47 if faces < 10 else 0.41) }}mm" anchor="center" width="{{ inner * 0.44 }}mm" height="{{ inner * 0.11 }}mm">
    <rect x="2" y="3" width="44" height="6" rx="3" fill="currentColor"/>
  </svg>
  {% endif %}
  {% endblock %}
  {% block overlay %}{% endblock %}
</card>
