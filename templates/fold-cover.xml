{# The front of a pamphlet or zine, or the players' side of a screen. It keeps within what a home
   printer reaches. `name` is the piece's own title, or else the game's. #}
{% import "stock/ornaments" as ornaments %}
{% set name = name|default(game.title) %}
{% set is_screen = fold|default("") == "screen" %}
{% set edge = 0 if is_screen else safe_inset|default(6.35) + 0.4 %}
{% set short = [width, height]|min %}
{% set longest = name.split()|map("length")|max|default(1) %}
{% set is_own = name != game.title %}
<page style="cover-page" fill="none" padding="{{ edge }}mm" size="{{ [short * 0.04, 3]|max }}mm">
  <stack style="cover-field">
    {% block ground %}{{ ornaments.pattern(width - 2 * edge, height - 2 * edge, short / 8) }}{% endblock %}
    <column style="cover-column stock-fold-column">
      <space grow="2"/>
      <column style="cover-plate stock-fold-plate">
        {% block title %}
        <text style="cover-title" size="{{ [2.7 if name|length < 24 else 2.1 if name|length < 50 else 1.6, 21 / longest]|min }}em"
              fit="shrink">{{ name }}</text>
        {% if is_own or game.subtitle %}
        <path style="stock-ornament cover-ornament" d=""/>
        <text style="cover-subtitle" fit="shrink">{{ game.title if is_own else game.subtitle }}</text>
        {% endif %}
        {% endblock %}
      </column>
      <space grow="2"/>
      {% block emblem %}
      <column align="center" optional="true">{{ ornaments.rosette([width * 0.56, height * 0.28]|min) }}</column>
      {% endblock %}
      <space grow="3"/>
      {% block credit %}
      {% set credit = game.short_credit or (game.credit if game.credit|length < 80 else "") %}
      {% if credit %}<text style="cover-credit" fit="shrink">{{ credit }}</text>{% endif %}
      {% endblock %}
    </column>
  </stack>
</page>
