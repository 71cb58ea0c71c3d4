{# A title over a numbered map. `values` are those of `map` in stock/boards. #}
{% import "stock/boards" as boards %}
{% import "stock/ornaments" as ornaments %}
{# A product may make the mat itself a hexagon. Its map is one too, and leaves no room for a title. #}
{% set cut = shape if "6 sides" in shape|default("")|string else "" %}
{% set shape, grid = ("hexagon", grid|default("hex" if width > height else "hex-flat")) if cut else (shape|default(""), grid|default("")) %}
<mat style="stock-mat" padding="4mm">
  <column style="stock-mat-panel" gap="3mm" {% if cut %}shape="{{ cut }}" padding="{{ height * 0.06 }}mm {{ width * 0.09 }}mm"{% endif %}>
    {% block banner %}{{ ornaments.banner(title, game.title) if not cut }}{% endblock %}
    {{ boards.check_keys(things|default([])) }}
    {% call boards.map(grid, cell|default(""), columns|default(""), rows|default(""), shape, side|default(""), offset|default(""),
                       numbering|default(""), picture|default(""), fit|default(""), line|default(""), things|default([]), fill=fill|default("")) %}
    {% block things %}{% endblock %}
    {% endcall %}
    {% block foot %}{% endblock %}
  </column>
</mat>
