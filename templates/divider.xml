{# A divider for a box of cards, and its back, whose tab is at the other end. #}
{% set rise = millimetres(tab_height|default(10)) %}
{% set count = tabs|default("")|int(3 if width >= 80 else 2 if width >= 55 else 1) %}
{% set own = card.tab|default("") %}
{% set asked = own or tab|default("") or "staggered" %}
{% set word = asked|trim|lower %}
{% set places = {"left": 0, "middle": 0.5, "centre": 0.5, "center": 0.5, "right": 1, "full": 0, "staggered": (index - 1) % count / [count - 1, 1]|max} %}
{% if word not in places %}{{ raise_error("a `tab` cannot be `" ~ asked ~ "`", "choose from left, middle, right, full, staggered", asked) }}{% endif %}
{% set breadth = width if word == "full" else width / count %}
{% if breadth < 15 %}{{ raise_error(count ~ " tabs would be only " ~ breadth|round(1) ~ " mm wide", "use " ~ (width // 15)|int ~ " or fewer", tabs|default("")) }}{% endif %}
{% set left = (width - breadth) * (1 - places[word] if is_back else places[word]) %}
{% set right = left + breadth %}
{% set opens, closes = left > 0.01, right < width - 0.01 %}
{# The cut from edge to edge, in the two parts that do not lie on the rectangle's own. #}
{% set rising = "M0 %.3fH%.3fq1.2 0 1.4-1.5L%.3f 2q.3-2 2.4-2"|format(rise, left - 1.6, left + 0.6) %}
{% set falling = "%.3f 0q2.1 0 2.4 2L%.3f %.3fq.2 1.5 1.4 1.5H%.3f"|format(right - 3, right + 0.2, rise - 1.5, width) %}
{% set cut = (rising if opens else "") ~ ("M" ~ falling if closes else "") %}
{% set named = card.icon|default(face.title, true)|string|lower|replace(":", "") %}
{% set icon = named if named and has_icon(named) else "" %}
{% set entries = (face.stats + face.fields)|rejectattr("label", "in", ["tab", "Tab", "TAB"] + (["icon", "Icon", "ICON"] if icon else []))|list %}
{% set name = face.title or face.type or title %}
{% set has_words = face.text or face.flavour or entries %}
<card style="stock-divider" accent="{{ face.accent }}">
  {# Its thick line is the bleed round the tab. #}
  <path style="stock-divider-ground" x="0" y="0" d="{{ rising if opens else 'M0 0' }}L{{ falling if closes else width ~ ' 0' }}V{{ height }}H0z"/>
  <row style="stock-divider-tab" x="{{ left + (2.2 if opens else 3.4) }}mm" right="{{ width - right + (2.2 if closes else 3.4) }}mm" y="2.6mm" height="{{ rise - 2.6 }}mm">
    {% block tab %}
    {% if icon %}<icon name="{{ icon }}" size="{{ [rise * 0.44, breadth * 0.17]|min }}mm"/>{% endif %}
    <text style="stock-divider-label" size="{{ [rise * 1.1, 15]|min }}pt" lines="{{ 2 if rise >= 9 and name|length * 2 > breadth - 8 and ' ' in name else 1 }}" fit="shrink">{{ name }}</text>
    {% endblock %}
  </row>
  <column style="card-panel stock-divider-panel" x="3.2mm" y="{{ rise + 2.4 }}mm" right="3.2mm" bottom="3.2mm">
    {% block body %}
    {% if face.has_art %}<art slot="{{ face.art }}" focus="{{ face.focus }}" zoom="{{ face.zoom }}" grow="2" min-height="12mm"/>{% endif %}
    <column style="stock-divider-words" grow="{{ 0 if face.has_art and not has_words else 1 }}">
      {% if icon and not face.has_art %}<icon style="stock-divider-icon" name="{{ icon }}" size="{{ [width, height]|min * (0.16 if has_words else 0.3) }}mm" optional="true"/>{% endif %}
      <text style="stock-divider-title" lines="2" fit="shrink">{{ name }}</text>
      {% set remarks = [face.type if face.title, face.cost]|select("defined")|map("string")|select|list %}
      {% if remarks %}<text style="card-label" lines="1" fit="shrink">{{ remarks|join(" · ") }}</text>{% endif %}
      {% if not face.has_art %}<path style="stock-ornament stock-divider-ornament" d="" size="{{ [width * 0.15, 9]|min }}pt" optional="true"/>{% endif %}
      {% if has_words %}
      <text style="stock-divider-text" fit="shrink">
        {{ face.text|markdown }}

        {% for entry in entries %}<span style="card-label">{{ entry.caption }}</span> {{ entry.value }}{{ " · " if not loop.last }}{% endfor %}

        {% if face.flavour %}
        ::: card-flavour
        {{ face.flavour|markdown }}
        :::
        {% endif %}
      </text>
      {% endif %}
    </column>
    {% endblock %}
  </column>
  {% block overlay %}{% endblock %}
  {% if cut and not is_back %}<path style="stock-divider-cut" d="{{ cut }}" cutter="cut" x="0" y="0"/>{% endif %}
</card>
