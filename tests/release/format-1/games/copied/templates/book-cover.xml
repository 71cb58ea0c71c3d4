{# A cover for any title. The subtitle and credit may be blank. #}
{% import "stock/ornaments" as ornaments %}
{% set short = [width, height]|min %}
{% set letters = game.title|length %}
<page style="cover-page" size="{{ short * 0.03 }}mm">
  <stack style="cover-field">
    {% block ground %}{{ ornaments.pattern(width - 16, height - 16, short / 11) }}{% endblock %}
    <column style="cover-column">
      <space grow="2"/>
      <column style="cover-plate">
        {% block title %}
        <text style="cover-title" size="{{ 3.3 if letters < 24 else 2.5 if letters < 50 else 1.8 }}em"
              fit="shrink">{{ game.title }}</text>
        {% if game.subtitle %}
        <path style="stock-ornament cover-ornament" d=""/>
        <text style="cover-subtitle" fit="shrink">{{ game.subtitle }}</text>
        {% endif %}
        {% endblock %}
      </column>
      <space grow="2"/>
      {% block emblem %}
      <column align="center" optional="true">{{ ornaments.rosette([width * 0.56, height * 0.37]|min) }}</column>
      {% endblock %}
      <space grow="3"/>
      {% block credit %}
      {% if game.credit %}<text style="cover-credit" fit="shrink">{{ game.credit }}</text>{% endif %}
      {% endblock %}
    </column>
  </stack>
</page>
