{# The stock card with one block replaced: it shows the row's icon until there is a picture. #}
{% extends "stock/card" %}
{% import "stock/ornaments" as ornaments %}

{% block picture %}
  {% if face.has_art %}
    {# art/sprint.png would be found for the card called Sprint. #}
    {{ super() }}
  {% else %}
    <stack grow="4" fill="accent 55% black" align="center" valign="middle" clip="true">
      {{ ornaments.pattern(57, 38, 9.5) }}
      <stack style="medallion" width="26mm" height="26mm" align="center" valign="middle">
        <icon name="{{ card.icon or 'star' }}" size="15mm"/>
      </stack>
    </stack>
  {% endif %}
{% endblock %}
