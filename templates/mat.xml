{# A title over as many whole cells as fit. `values` may give grid (square, hex or none) and cell. #}
{% import "stock/ornaments" as ornaments %}
{% set grid = grid|default("square")|lower %}
{% set stated = cell|default("1in")|string|lower|replace(" ", "") %}
{% set unit = {"in": 25.4, "cm": 10, "mm": 1}[stated[-2:]]|default(0) %}
{% set cell = [stated[:-2]|float * unit if unit else stated|float, 4]|max %}
{% set room = {"x": width - 26, "y": height - 44} %}
{% if grid == "hex" %}
  {# Hexagons stand on a point, and `cell` is measured across their flats. #}
  {% set side = cell / 3 ** 0.5 %}
  {% set across = [columns|default(room.x / cell - 0.5)|int, 1]|max %}
  {% set down = [rows|default((room.y / side - 0.5) / 1.5)|int, 1]|max %}
  {% set size = {"x": (across + 0.5) * cell, "y": (down * 1.5 + 0.5) * side} %}
{% else %}
  {% set across = [columns|default(room.x / cell)|int, 1]|max %}
  {% set down = [rows|default(room.y / cell)|int, 1]|max %}
  {% set size = {"x": across * cell, "y": down * cell} %}
{% endif %}
<mat style="stock-mat" padding="4mm">
  <column style="stock-mat-panel">
    {% set panel_ground %}{% block ground %}{% endblock %}{% endset %}
    {% if panel_ground %}{% include "stock/panel-ground" %}{% endif %}
    {% block banner %}{{ ornaments.banner(title, game.title) }}{% endblock %}
    <stack grow="1" align="center" valign="middle">
      {% if grid != "none" %}
      <stack width="{{ size.x }}mm" height="{{ size.y }}mm">
        {% block grid %}
        {% if grid == "hex" %}
        {% set hexagon = "l%.3f %.3fv%.3fl%.3f %.3f %.3f %.3fv%.3fz"|format(cell / 2, side / 2, side, -cell / 2, side / 2, -cell / 2, -side / 2, -side) %}
        {% for shade in range(3) %}
        <path style="stock-cell{{ ' stock-cell-shaded' if shade == 0 }}" d="M0 0
          {%- for y in range(down) %}{% for x in range(across) if (x + 2 * (y % 2)) % 3 == shade %}
          {{- "M%.3f %.3f"|format((x + 0.5 + y % 2 / 2) * cell, y * side * 1.5) ~ hexagon }}{% endfor %}{% endfor %}"/>
        {% endfor %}
        {% else %}
        {% for shade in range(2) %}
        <path style="stock-cell{{ ' stock-cell-shaded' if shade == 0 }}" d="M0 0
          {%- for y in range(down) %}{% for x in range(across) if (x + y) % 2 == shade %}
          {{- "M%.3f %.3fh%.3fv%.3fh%.3fz"|format(x * cell, y * cell, cell, cell, -cell) }}{% endfor %}{% endfor %}"/>
        {% endfor %}
        <box style="stock-grid-edge"/>
        {% if cell >= 8 %}
        {% set letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ" %}
        {% for x in range([across, 702]|min) %}
        <text style="stock-coordinate" x="{{ (x + 0.5) * cell }}mm" y="-2.6mm" anchor="center" width="8mm">{{ letters[x // 26 - 1] if x > 25 }}{{ letters[x % 26] }}</text>
        {% endfor %}
        {% for y in range(down) %}
        <text style="stock-coordinate" x="-3.2mm" y="{{ (y + 0.5) * cell }}mm" anchor="center" width="6mm">{{ y + 1 }}</text>
        {% endfor %}
        {% endif %}
        {% endif %}
        {% endblock %}
        {% block overlay %}{% endblock %}
      </stack>
      {% endif %}
    </stack>
  </column>
</mat>
