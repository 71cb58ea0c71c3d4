{# A board with a score track round its edge. `values` are those of `track` in stock/boards. #}
{% import "stock/boards" as boards %}
{% import "stock/ornaments" as ornaments %}
{% set short = [width, height]|min %}
<mat style="stock-mat" padding="4mm">
  {{ boards.check_keys(things|default([])) }}
  {% call boards.track(from|default(""), to|default(""), start|default(""), every|default(""), facing|default(""), depth|default(""), things|default([])) %}
  {% block things %}{% endblock %}
  {% block middle %}
  {% if picture|default("") %}
  <image src="{{ picture }}" fit="cover" x="0" y="0" width="100%" height="100%" alt="none"/>
  {% else %}
  <column align="center" valign="middle" padding="{{ short * 0.04 }}mm" gap="{{ short * 0.02 }}mm" size="{{ [short * 0.075, 7]|max }}pt">
    {% if short >= 100 %}{{ ornaments.rosette(short * 0.24) }}{% endif %}
    <text style="stock-board-title" size="2.4em" lines="2" fit="shrink">{{ game.title }}</text>
    {% if short >= 100 %}<path style="stock-ornament" d=""/>{% endif %}
    {% if title != game.title %}<text style="stock-board-remark" lines="2" fit="shrink">{{ title }}</text>{% endif %}
  </column>
  {% endif %}
  {% endblock %}
  {% endcall %}
</mat>
