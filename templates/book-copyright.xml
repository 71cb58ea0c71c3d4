{# The back of a title page. It shows the values `copyright`, `licence`, `publisher` and `isbn`. #}
{% set holder, terms = copyright|default("")|string, licence|default(license|default("")) %}
{% set number, is_english = isbn|default("")|string, game.language[:2] == "en" %}
<page style="stock-copyright" padding="{{ margin.top }}mm {{ margin.right }}mm {{ margin.bottom }}mm {{ margin.left }}mm">
  {% block ground %}{% endblock %}
  <text valign="bottom" height="100%" fit="shrink" padding-right="{{ [width - margin.left - margin.right - 105, 0]|max }}mm">
    {% block title %}
    <span style="stock-copyright-title">{{ game.title }}</span>
    {%- if game.subtitle %}<br><em>{{ game.subtitle }}</em>{% endif %}
    {%- if game.version %}<br>{{ stock_say("Version {version}", otherwise="{version}", version=game.version) if game.version[0] in "0123456789" else game.version }}{% endif %}

    {% endblock %}

    {% block credit %}{{ game.credit }}{% endblock %}


    {% block rights %}
    {% if holder %}{{ "" if "©" in holder or "copyright" in holder|lower or "(c)" in holder|lower else "© " }}{{ holder }}{% endif %}


    {{ terms|markdown }}
    {% endblock %}

    {% block more %}{% endblock %}


    {% block publisher %}
    {% if publisher|default("") %}<span style="stock-copyright-publisher">{{ publisher }}</span>{{ "\n" if number else "" }}{% endif %}
    {%- if number %}{{ "" if "isbn" in number|lower else "ISBN " }}{{ number }}{% endif %}

    {% endblock %}
  </text>
</page>
