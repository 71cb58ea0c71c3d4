{# A stat block: figures in boxes, a ruled line for each field, and then the text. #}
{% extends "stock/card" %}
{% set stat_rows = 3 %}
{% set pictured = true %}

{% block layout %}
<column style="card-panel card-block" size="{{ scale }}em">
  {% block head %}{{ super() }}{% endblock %}
  {% block picture %}
  <art style="card-art" slot="{{ face.art }}" min-height="{{ 3 if face.has_art else 4.5 }}em"
       optional="{{ not face.has_art }}"/>
  {% endblock %}
  {% block type %}{{ super() }}{% endblock %}
  {% block stats %}{{ super() }}{% endblock %}
  {% block body %}
  {% if prose or fields %}
  <text style="card-text card-text-long" fit="shrink">
{% block fields %}
{% if (fields|length * 1.4 + (rows * 3.2 if stats else 0) + 5) / down + load > 1 %}
{{ super() }}
{% else %}
{% for field in fields %}
::: card-entry
<span style="card-label">{{ field.label }}</span> {{ field.value }}
:::
{% endfor %}
{% endif %}
{% endblock %}

{% block text %}{{ super() }}{% endblock %}

{% block flavour %}{{ super() }}{% endblock %}
  </text>
  {% endif %}
  {% endblock %}
  {% block foot %}{% endblock %}
</column>
{% endblock %}
