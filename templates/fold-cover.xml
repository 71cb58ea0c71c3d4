{# The front of a pamphlet or zine, within what a home printer reaches; or the players' side of a
   screen, with its title on one panel. `cover_title` is the piece's own title, or else the game's. #}
{% import "stock/ornaments" as ornaments %}
{% set words = cover_title|default(game.title) %}
{% set is_screen = fold|default("") == "screen" %}
{% set parts = panels if is_screen else 1 %}
{% set edge = 0 if is_screen else safe_inset|default(6.35) + 0.4 %}
{% set short = [width / parts, height]|min %}
{% set longest = words.split()|map("length")|max|default(1) %}
{% set line = game.subtitle if words == game.title else game.title %}
{% set credit = game.short_credit or game.credit %}
<page style="cover-page" fill="none" padding="{{ edge }}mm" size="{{ [short * 0.04, 3]|max }}mm" min-size="6pt">
  <stack style="cover-field">
    {% block ground %}{{ ornaments.pattern(width - 2 * edge, height - 2 * edge, short / 8) }}{% endblock %}
    <row>
      {% for part in range(parts) %}
      <column style="cover-column stock-fold-column" width="{{ 100 / parts }}%">
        <space grow="2"/>
        {% if part == (parts - 1) // 2 %}
        <column style="cover-plate stock-fold-plate">
          {% block title scoped %}
          <text style="cover-title" fit="shrink"
                size="{{ [2.7 if words|length < 24 else 2.1 if words|length < 50 else 1.6, 21 / longest]|min }}em">{{ words }}</text>
          {% if line %}
          <path style="stock-ornament cover-ornament" d=""/>
          <text style="cover-subtitle" fit="shrink">{{ line }}</text>
          {% endif %}
          {% endblock %}
        </column>
        <space grow="2"/>
        {% endif %}
        {% block emblem scoped %}
        <column align="center" optional="true">{{ ornaments.rosette([width / parts * 0.56, (width / parts - 2 * edge) * 0.7, height * 0.28]|min) }}</column>
        {% endblock %}
        <space grow="{{ 3 if part == (parts - 1) // 2 else 2 }}"/>
        {% block credit scoped %}
        {% if credit and part == (parts - 1) // 2 %}
        <text style="cover-credit" size="{{ 0.9 if credit|length < 60 else 0.72 }}em" fit="shrink">{{ credit }}</text>
        {% endif %}
        {% endblock %}
      </column>
      {% endfor %}
    </row>
  </stack>
</page>
