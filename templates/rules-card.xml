{# What `card-spell` and `card-creature` share. Each sorts the row's columns into `columns`. #}
{% import "stock/rules-parts" as stock with context %}
{% set scale = [([width, height]|min / 63.5) ** 0.75, 1]|max %}
{% set is_first = not stock_is_later|default(false) %}
{% set is_narrow = width < 55 %}
{% set is_wide = width > 80 and width > height %}
{% set heading = face.title|string %}
<card style="card-border" accent="{{ stock_accent|default('') or face.accent }}">
  <column style="card-panel stock-card-rules" size="{{ scale }}em">
    {% set panel_ground %}{% block ground %}{% endblock %}{% endset %}
    {% if panel_ground %}{% include "stock/panel-ground" %}{% endif %}
    {% block head %}
    <row style="card-head">
      {% block cost %}{% endblock %}
      <text style="card-title" grow="1" fit="shrink"
            lines="{{ (heading|length * scale / (width - 22) / 0.56)|int + 1 }}">{{ face.title }}</text>
      {% if is_first %}{% block rank %}{% endblock %}{% endif %}
      {% if stock_mark|default("") %}<text style="stock-card-part">{{ stock_mark }}</text>{% endif %}
    </row>
    {% endblock %}
    {% if is_first %}
    {% block picture %}
    {% set named = columns.others|selectattr("part", "eq", "art")|map(attribute="value")|join %}
    {% if face.has_art or named and named == face.art and "." in named and not stock.is_address(named) %}
    <art style="card-art" slot="{{ face.art }}" focus="{{ face.focus }}" zoom="{{ face.zoom }}" emblem="{{ face.hints }}" grow="100" min-height="{{ height * 0.16 }}mm"/>
    {% endif %}
    {% endblock %}
    {% block type %}{% endblock %}
    {% block stats %}{% endblock %}
    {% endif %}
    {% block body %}
    <text style="{{ prose_style|default('stock-card-prose') }}" fit="shrink">
{% block text %}{% endblock %}

{% block flavour %}
{% if face.flavour|string %}
::: card-flavour
{{ face.flavour|markdown }}
:::
{% endif %}
{% endblock %}
    </text>
    {% if not (is_first and face.has_art) %}
    <column grow="30" min-height="6em" optional="true" valign="middle"><path style="stock-ornament card-ornament stock-card-filler" d=""/></column>
    {% endif %}
    {% endblock %}
    {% block foot %}{% endblock %}
  </column>
  {% block overlay %}{% endblock %}
</card>
