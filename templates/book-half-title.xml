{# The first leaf of a book: its title alone. #}
{% set short = [width, height * 0.8]|min %}
{% set edge = [short * 0.17, safe_inset|default(0), 7]|max %}
<page style="stock-title-page" size="{{ [short * 0.03, 2.9]|max }}mm" padding="{{ edge }}mm">
  {% block ground %}{% endblock %}
  <column style="stock-half-title">
    <space grow="2"/>
    {% block title %}
    <text style="stock-half-title-name" size="{{ 1.6 if game.title|length < 56 else 1.15 }}em" fit="shrink">{{ game.title }}</text>
    <path style="stock-ornament stock-title-ornament" size="0.6em" d=""/>
    {% if volume_title|default("") %}<text style="stock-title-subtitle" fit="shrink">{{ volume_title }}</text>{% endif %}
    {% endblock %}
    <space grow="7"/>
  </column>
</page>
