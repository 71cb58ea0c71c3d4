{# A title over a numbered map. `values` are those of `map` in stock/boards. #}
{% import "stock/boards" as boards %}
{% import "stock/ornaments" as ornaments %}
<mat style="stock-mat" padding="4mm">
  <column style="stock-mat-panel" gap="3mm">
    {% block banner %}{{ ornaments.banner(title, game.title) }}{% endblock %}
    {{ boards.check_keys(things|default([])) }}
    {% call boards.map(grid|default(""), cell|default(""), columns|default(""), rows|default(""), shape|default(""), side|default(""), offset|default(""),
                       numbering|default(""), picture|default(""), fit|default(""), line|default(""), things|default([]), fill=fill|default("")) %}
    {% block things %}{% endblock %}
    {% endcall %}
    {% block foot %}{% endblock %}
  </column>
</mat>
