{# A panel that the text does not reach: lines to write on, or on the back, the title and credit. #}
{% extends "fold-master" %}
{% block ground %}
<column x="{{ margin.left }}mm" right="{{ margin.right }}mm" y="{{ margin.top }}mm" bottom="{{ margin.bottom }}mm"
        {% if is_back %}style="stock-fold-back"{% endif %}>
  {% if is_back %}
  <space grow="1"/>
  <text style="stock-fold-name" fit="shrink">{{ cover_title }}</text>
  <path style="stock-ornament" d=""/>
  {% if cover_title != game.title %}<text style="stock-caps" fit="shrink">{{ game.title }}</text>
  {% elif game.subtitle %}<text style="stock-fold-subtitle" fit="shrink">{{ game.subtitle }}</text>{% endif %}
  <space grow="1"/>
  {% if game.credit %}<text style="stock-fold-credit" fit="shrink">{{ game.credit }}</text>{% endif %}
  {% else %}
  <lines grow="1"/>
  {% endif %}
</column>
{% endblock %}
{% block foot %}{% endblock %}
