{# A stat block: figures in boxes, a ruled line for each field, and then the text. #}
{% extends "stock/card" %}
{% set stat_rows = 3 %}
{% set pictured = true %}

{% block layout %}
<column style="card-panel card-block" size="{{ scale }}em">
  {% block head %}{{ super() }}{% endblock %}
  {% block picture %}
  {% if stock_is_later|default(false) %}
  {% elif not stock_deck.has_words %}
  <art style="card-art" slot="{{ face.art }}" focus="{{ face.focus|default('') }}" zoom="{{ face.zoom|default('') }}" emblem="{{ face.hints }}" min-height="3em" optional="{{ not face.has_art }}"/>
  {% elif stock_art or face.has_art %}
  <art style="card-art" slot="{{ face.art }}" focus="{{ face.focus|default('') }}" zoom="{{ face.zoom|default('') }}" emblem="{{ face.hints }}" grow="0" height="{{ [stock_art - 0.06, 0.13]|max * (height - 6.4) }}mm"/>
  {% endif %}
  {% endblock %}
  {% block type %}{{ super() }}{% endblock %}
  {% block stats %}{{ super() }}{% endblock %}
  {% block body %}
  {% if prose or fields %}
  <column grow="2" size="{{ stock_size }}em" {% if stock_packing < 2 %}min-size="7.5pt"{% endif %}>
  <text style="card-text card-text-long{{ ' card-text-tight' if stock_packing > 1 }}" fit="shrink">
{% block fields %}
{% if stock_packing or fields|selectattr("lines")|list %}
{{ super() }}
{% else %}
{% for field in fields %}
::: card-entry
<span style="card-label">{{ field.caption }}</span> {{ field.value }}
:::
{% endfor %}
{% endif %}
{% endblock %}

{% block text %}{{ super() }}{% endblock %}

{% block flavour %}{{ super() }}{% endblock %}
  </text>
  </column>
  {% endif %}
  {% endblock %}
  {% block foot %}{% endblock %}
</column>
{% endblock %}
