{# A title page, for any page and any title. It shows the value `publisher`, if the book has one. #}
{% set short = [width, height * 0.8]|min %}
{% set letters = game.title|length %}
{% set byline = game.short_credit if game.short_credit and game.credit|length > 160 else game.credit %}
{% set edge = [short * 0.11, safe_inset|default(0), 7]|max %}
<page style="stock-title-page" size="{{ [short * 0.03, 2.9]|max }}mm" padding="{{ edge }}mm">
  {% block ground %}{% endblock %}
  <box style="stock-title-border"/>
  <column style="stock-title-frame">
    <space grow="3"/>
    {% block title %}
    <column size="{{ 3.9 if letters < 8 else 3.2 if letters < 14 else 2.7 if letters < 28 else 2.1 if letters < 48 else 1.65 if letters < 76 else 1.3 if letters < 120 else 1.1 }}em">
      <text style="stock-title-name" fit="shrink">{{ game.title }}</text>
    </column>
    <path style="stock-ornament stock-title-ornament" d=""/>
    {% if volume_title|default("") %}<column size="1.4em"><text style="stock-title-subtitle" fit="shrink">{{ volume_title }}</text></column>
    {% elif game.subtitle %}<text style="stock-title-subtitle" fit="shrink">{{ game.subtitle }}</text>{% endif %}
    {% endblock %}
    <space grow="2"/>
    {% block credit %}
    {% if byline %}
    <text style="stock-title-credit{{ '-long' if byline|length > 60 else '' }}" fit="shrink">{{ byline }}</text>
    {% endif %}
    {% endblock %}
    <space grow="5"/>
    {% block publisher %}
    {% if publisher|default("") %}<text style="stock-title-publisher" fit="shrink">{{ publisher }}</text>{% endif %}
    {% endblock %}
  </column>
</page>
