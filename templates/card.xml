{# Art and text. The other faces extend this one, and the theme's card- styles give its look. #}
{% set wide = width > height * 1.15 %}
{% set scale = [([width, height]|min / 63.5) ** 0.75, 0.89]|max %}
{# Roughly the panel's size in ems, and the share of it that the words would fill. #}
{% set across = (width - 6.4) / scale / 3.2 %}
{% set down = (height - 6.4) / scale / 3.2 %}
{% set prose = (face.text ~ face.flavour)|length %}
{% set others = face.stats + face.fields %}
{% set letters = prose + others|join("", "label")|length + others|join("    ", "value")|length %}
{% set load = (letters * 0.62 / across + (face.text|string).count("\n") * 0.6) / down %}

{# Parts that are too long or too many for their own places join the text. #}
{% set cost = face.cost|string %}
{% set cost_length = cost.split(":")[::2]|join|length + cost.count(":") %}
{% set badge = 0 < cost_length <= across * 0.5 %}
{% set widest = ([5] + face.stats|map(attribute="label")|map("length")|list)|max %}
{% set most = [(across / (widest * 0.42 + 0.5))|int, 1]|max %}
{% set rows = (face.stats|length / most)|round(0, "ceil") %}
{% set fits = down > 14 and rows <= stat_rows|default(1) and (rows * 3.2 + 6) / down + load < 1.05 and widest < across * 2 %}
{% set stats = face.stats if fits else [] %}
{% set fields = ([{"label": "Cost", "value": face.cost}] if cost and not badge else [])
                + ([] if fits else face.stats) + face.fields %}

{# With no title, the type or one short field heads the card. #}
{% set titled = face.title|string != "" %}
{% set leads = not titled and face.type|string == "" and face.fields and fields[0].value|string|length < 50 %}
{% set heading = face.title if titled else fields[0].value if leads else face.type %}
{% set kind = face.type if titled else "" %}
{% set lead = fields[0].label if leads and not fields[0].label.startswith("column ") else "" %}
{% set fields = fields[1:] if leads else fields %}
{% set pictured = pictured|default(face.has_art or titled or not prose) %}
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
    {% block head %}
    {% if heading|string or badge %}
    {% set fill = (lead ~ heading)|length / (across - (cost_length + 2 if badge else 0)) %}
    <row style="card-head">
      {% block cost %}
      {% if badge %}
      <text style="card-cost{{ ' card-cost-long' if cost_length > 2 }}" lines="1" fit="shrink">{{ face.cost }}</text>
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
    {% set roomy = load * 1.7 + (9 if stats else 6) / down < 1.05 %}
    {% if beside and (face.has_art or roomy) %}
    <art style="card-art card-art-beside" slot="{{ face.art }}" width="{{ 42 if roomy else 22 }}%"/>
    {% elif pictured and not beside %}
    <art style="card-art" slot="{{ face.art }}" optional="{{ not face.has_art }}"
         min-height="{{ 3 if face.has_art and load > 0.55 else 5.5 }}em"/>
    {% endif %}
    {% endblock %}
    {% if beside %}<column grow="1">{% endif %}

    {% block type %}
    {% if kind|string %}<text style="card-type">{{ kind }}</text>{% endif %}
    {% endblock %}

    {% block body %}
    {% set bare = not pictured and down > 14 and load < 0.4
                  and load + (9 + (3 if stats else 0) + fields|length * 1.3) / down < 0.8 %}
    {% if bare %}<path style="stock-ornament card-ornament" d=""/>{% endif %}
    {% if prose or fields or not pictured %}
    <text style="card-text{{ ' card-text-long' if prose > 170 }}{{ ' card-text-large' if bare }}"
          {% if bare %}size="{{ 1.5 if load < 0.17 else 1.25 }}em"{% endif %} fit="shrink">
{% block text %}
{{ face.text|markdown }}
{% endblock %}

{% block fields %}
{% if fields %}
{% set run_on = fields|length > 4 or load + (fields|length * 1.2 + 7) / down > 0.9 %}
::: card-fields
{% for field in fields %}<span style="card-label">{{ field.label }}</span> {{ field.value }}{% if not loop.last %}{% if run_on %} · {% else %}<br>{% endif %}{% endif %}{% endfor %}

:::
{% endif %}
{% endblock %}

{% block flavour %}
{% if face.flavour|string %}
::: card-flavour
{{ face.flavour|markdown }}
:::
{% endif %}
{% endblock %}
    </text>
    {% endif %}
    {% if bare %}<path style="stock-ornament card-ornament" d="" flip="down"/>{% endif %}
    {% endblock %}
    {% if beside %}</column></row>{% endif %}

    {% block stats %}
    {% if stats %}
    <grid style="card-stats" columns="{{ (stats|length / rows)|round(0, 'ceil') }}">
      {% for stat in stats %}
      {% set icon = icons[stat.label|lower]|default("") %}
      <text style="card-stat"><span style="card-figure">{% if icon and stat.value|string|length < 4 %}{{ ":" ~ icon ~ ":" }} {% endif %}{{ stat.value }}</span><br>{{ stat.label }}</text>
      {% endfor %}
    </grid>
    {% endif %}
    {% endblock %}
    {% block foot %}{% endblock %}
  </column>
  {% endblock %}
  {% block overlay %}{% endblock %}
</card>
