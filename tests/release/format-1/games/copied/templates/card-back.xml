{# A patterned back. It uses nothing from the row, so no card can be told from another. #}
{% import "stock/ornaments" as ornaments %}
{% set short = [width, height]|min %}
{% set words = label|default(game.title)|string %}
<card style="card-border card-back" padding="4mm">
  <stack style="card-back-field" size="{{ short * 0.045 }}mm">
    {% block ground %}{{ ornaments.pattern(width - 8, height - 8, short / 6) }}{% endblock %}
    <column align="center" valign="middle" gap="{{ height * 0.035 }}mm">
      {% block emblem %}{{ ornaments.rosette([width * 0.62, height * 0.44]|min) }}{% endblock %}
      {% block title %}
      <text style="card-back-title" lines="{{ (words|length / 26)|int + (2 if words|length > 14 else 1) }}"
            fit="shrink">{{ words }}</text>
      {% endblock %}
    </column>
  </stack>
  {% block overlay %}{% endblock %}
</card>
