{# Reads both ways up. The far end shows the `reversed title` and `reversed` columns, or repeats the near one. #}
{% extends "stock/card" %}
{% set far_title = card.reversed_title|default("") %}
{% set far_text = card.reversed|default("") %}
{% set rest = namespace(stats=[], fields=[]) %}
{% for entry in face.stats + face.fields if entry.label|lower|replace("_", " ")|replace("-", " ") not in ["reversed", "reversed title"] %}
  {% if entry in face.stats %}{% set rest.stats = rest.stats + [entry] %}
  {% else %}{% set rest.fields = rest.fields + [entry] %}{% endif %}
{% endfor %}
{% set face = {"title": face.title, "text": face.text, "type": face.type, "cost": face.cost,
               "flavour": face.flavour, "art": face.art, "has_art": face.has_art, "focus": face.focus|default(''), "zoom": face.zoom|default(''),
               "accent": face.accent, "hints": face.hints, "deck": face.deck, "stats": rest.stats, "fields": rest.fields} %}
{% set pictured = true %}
{# Rows of figures would push the picture off the middle. #}
{% set stat_rows = 0 %}

{% block layout %}
{% set repeats = load * 1.5 + (14 + (2 if face.has_art else 0) + 1.2 * (fields|length + 1)) / down < 1 %}
<column style="card-panel card-halves" size="{{ scale }}em">
  {% block head %}{{ super() }}{% endblock %}
  {% block type %}{{ super() }}{% endblock %}
  {% block body %}{{ super() }}{% endblock %}
  {% block picture scoped %}
  {% if face.has_art or load < 0.3 and not wide %}
  <art style="card-art" slot="{{ face.art }}" focus="{{ face.focus|default('') }}" zoom="{{ face.zoom|default('') }}" emblem="{{ face.hints }}" min-height="{{ 3 if down > 14 else 1 }}em" optional="{{ not face.has_art }}"/>
  {% elif far_text|string or repeats %}
  <path style="stock-ornament" d="" align="center"/>
  {% endif %}
  {% endblock %}
  {% block reversed scoped %}
  {% set far = far_text if far_text|string else stock_text if repeats else "" %}
  {% if far|string %}<text style="card-text" rotate="180" fit="shrink">{{ far|markdown }}</text>{% endif %}
  {% if kind|string and repeats %}<text style="card-type" rotate="180">{{ kind }}</text>{% endif %}
  {% set name = far_title if far_title|string else heading if heading|string|length < across * 3 else "" %}
  {% if name|string %}
  {% set fill = name|string|length / across %}
  <row style="card-head card-head-far" rotate="180" {% if down <= 14 %}size="0.76em" min-height="0"{% endif %}>
    {% if badge and cost_length <= 2 and down > 14 %}<text style="card-cost" lines="1" fit="shrink">{{ face.cost }}</text>{% endif %}
    <text style="card-title{{ ' card-title-long' if fill > 1.4 }}" grow="1" fit="shrink"
          {% if badge and cost_length <= 2 and down > 14 and fill < 0.78 %}padding-right="2em"{% endif %}
          lines="{{ (fill / 2.4)|int + 2 if fill > 1.4 else 1 }}">{{ name }}</text>
  </row>
  {% endif %}
  {% endblock %}
</column>
{% endblock %}
