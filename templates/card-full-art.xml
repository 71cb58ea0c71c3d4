{# The picture fills the card, and the words lie over it. #}
{% extends "stock/card" %}
{% set pictured = true %}

{% block layout %}
<column style="card-panel card-over" size="{{ scale }}em">
  {% block picture %}<art slot="{{ face.art }}" focus="{{ face.focus|default('') }}" zoom="{{ face.zoom|default('') }}" emblem="{{ face.hints }}" x="0" y="0" width="100%" height="100%"/>{% endblock %}
  {% block head %}{{ super() }}{% endblock %}
  <space grow="1"/>
  {% if prose or fields or stats or kind|string %}
  <column style="card-glass">
    {% block type %}{{ super() }}{% endblock %}
    {% block body %}{{ super() }}{% endblock %}
    {% block stats %}{{ super() }}{% endblock %}
  </column>
  {% endif %}
  {% block foot %}{% endblock %}
</column>
{% endblock %}
