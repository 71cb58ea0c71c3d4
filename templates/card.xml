{# Art and text. The other faces extend this one, and the theme's card- styles give its look. #}
{% set wide = width > height * 1.15 %}
{% set scale = [([width, height]|min / 63.5) ** 0.75, 0.89]|max %}
{% if face.deck is undefined %}{% from "stock/card-own-face" import whole_face as face with context %}{% endif %}
{# Names that start `stock_` are our own, and may change. A template that extends this can read the rest. #}
{% set stock_deck = face.deck %}
{% set stock_blanks = stock_deck.blanks if face.title|string != "" else [] %}
{% set stock_text = "" if face.text|string|trim in stock_blanks else face.text %}
{% set stock_flavour = "" if face.flavour|string|trim in stock_blanks else face.flavour %}
{% set prose = (stock_text ~ stock_flavour)|length %}
{% set pictured = pictured|default(face.has_art or stock_deck.is_named or not stock_deck.has_words) %}

{# The picture's share of the card, the size of the words, and how tightly fields are set. #}
{% set stock_art, stock_size, stock_packing = first_that_fits(
     ([[0.52, 1.06, 0], [0.47, 1, 0], [0.42, 1, 0], [0.37, 0.95, 0], [0.32, 0.95, 1], [0.27, 0.9, 1], [0.2, 0.86, 1]]
      if pictured else [[0, 1.22 if stock_deck.is_quiz and stock_deck.is_wordy else 1.45, 0], [0, 1.22, 0], [0, 1.1, 0], [0, 1, 0]])
     + [[0, 0.95, 1], [0, 0.9, 1], [0, 0.86, 1], [0, 0.8, 2]],
     otherwise=[[0, 0.76, 2], [0, 0.76, 3], [0, 0.76, 4]]) %}

{# The panel's size in ems. The three after it are only for templates that extend this one. #}
{% set across, down = (width - 6.4) / scale / 3.2, (height - 6.4) / scale / 3.2 %}
{% if stock_is_extended is defined %}
{% set others = face.stats + face.fields %}
{% set letters = prose + others|join("", "label")|length + others|join("    ", "value")|length %}
{% set load = (letters * 0.62 / across + (face.text|string).count("\n") * 0.6) / down %}
{% endif %}

{# Parts that are too long or too many for their own places join the text. #}
{% set cost = face.cost|string %}
{% set stock_symbols = only_icons(face.cost) %}
{% set cost_length = stock_symbols * 2 or (cost.split(":")[::2]|join|length + cost.count(":") if ":" in cost else cost|length) %}
{% set badge = 0 < cost_length <= across * (0.7 if stock_symbols else 0.5) %}
{% set stats, stock_spare, rows = [], [], 0 %}
{% if face.stats or stock_is_extended is defined %}
{% set stock_figures = face.stats|selectattr("is_figure")|list %}
{% set widest = [5, stock_deck.widest_stat]|max %}
{% set most = [(across / (widest * 0.42 + 0.5))|int, 1]|max %}
{% set rows = (stock_figures|length / most)|round(0, "ceil") %}
{% set fits = down > 14 and (stock_packing < 2 or stock_packing < 3 and stat_rows is defined) and stock_deck.stats <= most * stat_rows|default(1 if stock_packing else 2) and widest < across * 2 %}
{% set stats, stock_spare = (stock_figures, face.stats|rejectattr("is_figure")|list) if fits else ([], face.stats) %}
{% endif %}
{% set fields = ([{"label": "Cost", "caption": stock_say("Cost"), "value": face.cost, "lines": [], "is_minor": false, "order": -1}] if cost and not badge else [])
                + stock_spare + face.fields %}
{# Ids and addresses go at the foot, if the layout has one. #}
{% set stock_placed = namespace(footer=false) %}

{# With no title, the type or one short field heads the card. #}
{% set titled = face.title|string != "" %}
{% set leads = not titled and not stock_deck.is_quiz and face.type|string == "" and face.fields and not fields[0].is_minor and not fields[0].lines and fields[0].value|string|length < 50 %}
{% set heading = face.title if titled else fields[0].value if leads else face.type %}
{% set kind = face.type if titled else "" %}
{% set lead = fields[0].caption if leads else "" %}
{% set fields = fields[1:] if leads else fields %}
{% set beside = wide and pictured and (prose or fields) %}
{% set icons = {"attack": "sword", "atk": "sword", "power": "sword", "strength": "sword",
                "damage": "sword", "defence": "shield", "defense": "shield", "def": "shield",
                "armour": "shield", "armor": "shield", "health": "heart", "hp": "heart",
                "life": "heart", "speed": "boot", "move": "boot", "range": "bow", "gold": "coin",
                "points": "star", "vp": "star", "energy": "bolt", "time": "hourglass"} %}

<card style="{{ border_style|default('card-border') }}" accent="{{ face.accent }}">
  {% block layout %}
  <column style="card-panel" size="{{ scale }}em">
    {% set panel_ground %}{% block ground %}{% endblock %}{% endset %}
    {% if panel_ground %}{% include "stock/panel-ground" %}{% endif %}
    {% set stock_placed.footer = true %}
    {% block head %}
    {% if heading|string or badge %}
    {% set fill = (lead ~ heading)|length / (across - (cost_length + 2 if badge else 0)) %}
    <row style="card-head">
      {% block cost %}
      {% if badge %}
      <text style="card-cost{{ ' card-cost-long' if cost_length > 2 }}{{ ' card-cost-symbols' if stock_symbols > 1 }}" lines="1" fit="shrink">{{ face.cost }}</text>
      {% endif %}
      {% endblock %}
      <text style="card-title{{ ' card-title-long' if fill > 1.6 }}" grow="1" fit="shrink"
            {% if 0 < cost_length <= 2 and fill < 0.95 %}padding-right="2em"{% endif %}
            lines="{{ (fill / 2.4)|int + 2 if fill > 1.6 else 1 }}">
        {% if lead %}<span style="card-lead">{{ lead }}</span> {% endif %}{{ heading }}
      </text>
    </row>
    {% endif %}
    {% endblock %}

    {% if beside %}<row grow="1">{% endif %}
    {% block picture %}
    {% set share = stock_art or (0.13 if face.has_art or stock_deck.has_art else 0) %}
    {% if stock_is_later|default(false) %}
    {% elif beside and share %}
    <art style="card-art card-art-beside" slot="{{ face.art }}" focus="{{ face.focus|default('') }}" zoom="{{ face.zoom|default('') }}" emblem="{{ face.hints }}" width="{{ [share * 85, 22]|max }}%"/>
    {% elif pictured and not beside and (not stock_deck.has_words or share and not stock_art) %}
    <art style="card-art" slot="{{ face.art }}" focus="{{ face.focus|default('') }}" zoom="{{ face.zoom|default('') }}" emblem="{{ face.hints }}" grow="100" min-height="{{ [share, 0.13]|max * (height - 6.4) }}mm"
         optional="{{ not (stock_art or face.has_art) }}"/>
    {% elif pictured and share %}
    <art style="card-art" slot="{{ face.art }}" focus="{{ face.focus|default('') }}" zoom="{{ face.zoom|default('') }}" emblem="{{ face.hints }}" grow="0" height="{{ share * (height - 6.4) }}mm"/>
    {% endif %}
    {% endblock %}
    {% if beside %}<column grow="1">{% endif %}

    {% block type %}
    {% if kind|string %}<text style="card-type">{{ kind }}</text>{% endif %}
    {% endblock %}

    {% block body %}
    {% set bare = not pictured and down > 14 and stock_size > 1.2 and not stock_deck.is_wordy %}
    {% set listed = fields|rejectattr("is_minor")|list if fields and stock_placed.footer else fields %}
    {% set is_long = stock_deck.is_wordy or prose > 170 or listed|length > 2 %}
    {% if bare %}<path style="stock-ornament card-ornament" d=""/>{% endif %}
    {% if prose or listed or not pictured %}
    <column grow="3" size="{{ stock_size }}em" {% if stock_packing < 2 %}min-size="7.5pt"{% endif %}>
    <text style="card-text{{ ' card-text-long' if is_long }}{{ ' card-text-large' if bare }}{{ ' card-text-tight' if stock_packing > 1 }}" fit="shrink">
{% block text %}
{{ stock_text|markdown }}
{% endblock %}

{% block fields %}
{% set entries = fields|rejectattr("is_minor")|list if fields and stock_placed.footer else fields %}
{% if entries %}{% include "stock/card-fields" %}{% endif %}
{% endblock %}

{% block flavour %}
{% if stock_flavour|string %}
::: card-flavour
{{ stock_flavour|markdown }}
:::
{% endif %}
{% endblock %}
    </text>
    </column>
    {% elif stock_deck.has_words and stock_placed.footer and not beside %}
    <space grow="1"/>
    {% endif %}
    {% if bare %}<path style="stock-ornament card-ornament" d="" flip="down"/>{% endif %}
    {% endblock %}
    {% set minor = fields and fields|selectattr("is_minor")|list %}
    {% if minor %}
    <text style="card-footer">{% for entry in minor %}{{ entry.caption }} {{ entry.value }}{{ " · " if not loop.last }}{% endfor %}</text>
    {% endif %}
    {% if beside %}</column></row>{% endif %}

    {% block stats %}
    {% if stats %}
    <grid style="card-stats" columns="{{ (stats|length / rows)|round(0, 'ceil') }}">
      {% for stat in stats %}
      {% set icon = icons[stat.label|lower]|default("") %}
      <text style="card-stat"><span style="card-figure">{% if icon and stat.value|string|length < 4 %}{{ ":" ~ icon ~ ":" }} {% endif %}{{ stat.value }}</span>{% if stat.caption|string %}<br>{{ stat.caption }}{% endif %}</text>
      {% endfor %}
    </grid>
    {% endif %}
    {% endblock %}
    {% block foot %}{% endblock %}
  </column>
  {% endblock %}
  {% block overlay %}{% endblock %}
</card>
