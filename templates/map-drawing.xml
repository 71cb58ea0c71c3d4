{# The tags of `map` in stock/boards, from the ground up. #}
{% set c = grid.cell %}
{% set held = board.things|groupby("key") %}
{# The type sizes, in points; and in millimetres, how far above a cell's centre its number is. #}
{% set small, large = [[c * 0.3, 6]|max, 12]|min, [[c * 0.36, 6.5]|max, 16]|min %}
{% set lift = c * 0.5 - small * 0.2 - c * 0.025 if grid.kind != "pointy" else c * 0.54 - small * 0.36 %}
<stack style="stock-map" {{ box_attributes(box, width, height) }} {% if not box.height %}min-height="{{ grid.height }}mm"{% endif %}>
<stack mirror="false" x="50%" y="50%" anchor="center" width="{{ grid.width }}mm" height="{{ grid.height }}mm">
  {% if fill or not picture %}
  <path style="stock-map-ground" d="{{ grid.outline }}" x="0" y="0" {% if fill %}fill="{{ with_place(fill) }}"{% endif %}/>
  {% endif %}
  {% if picture %}
  <image src="{{ with_place(picture) }}" fit="{{ with_place(fit or 'cover') }}" x="0" y="0" width="100%" height="100%" alt="none" shape="{{ grid.outline }}"/>
  {% endif %}
  {% for key, entries in held %}{% for fill in entries|map(attribute="thing.fill")|select %}
  <path d="{{ grid.named(key)[0].outline }}" fill="{{ fill }}" stroke="{{ fill }}" stroke-width="0.05pt" x="0" y="0"/>
  {% endfor %}{% endfor %}
  {% set across, down = c * (1.1547 if grid.kind == "flat" else 1), c * (1.1547 if grid.kind == "pointy" else 1) %}
  {% for key, entries in held if entries|selectattr("thing.ground")|list %}
  {% set spot = grid.named(key)[0] %}
  <stack x="{{ spot.x }}mm" y="{{ spot.y }}mm" anchor="center" width="{{ across }}mm" height="{{ down }}mm" clip="true"
         shape="{{ 'rect' if grid.kind == 'square' else 'hexagon ' ~ grid.kind }}">{{ cell_grounds(entries|map(attribute="thing")) }}</stack>
  {% endfor %}
  {% if grid.lines %}
  <path style="stock-map-line{{ '-over' if picture }}" d="{{ grid.lines }}" x="0" y="0" {% if line %}stroke="{{ with_place(line) }}"{% endif %}/>
  {% endif %}
  {# Every edge goes down before any middle, so that roads meet cleanly. Roads bridge rivers. #}
  {% for kind, breadth in [["river", c * 0.13], ["road", c * 0.07]] %}{% for is_edge in [true, false] %}
  {% for route in board.routes if route.kind == kind %}
  {% set stops = route.stops %}
  {# A river that ends at the map's edge runs off it. Any other end doubles back, to be round. #}
  {% set source, mouth = (grid.way_out(stops[1], stops[0]), grid.way_out(stops[-2], stops[-1])) if kind == "river" else ([], []) %}
  <path style="stock-{{ kind }}{{ '-edge' if is_edge }}" x="0" y="0" stroke-width="{{ breadth + (0.5 if is_edge else 0) }}mm"
        {% if route.colour and not is_edge %}stroke="{{ route.colour }}"{% endif %} d="
    {%- for stop in source + stops + mouth %}
    {%- if loop.first %}M{% if not source %}{{ stop.x * 0.9 + loop.nextitem.x * 0.1 }} {{ stop.y * 0.9 + loop.nextitem.y * 0.1 }} {% endif %}{{ stop.x }} {{ stop.y }}
    {%- elif loop.last %}L{{ stop.x }} {{ stop.y }}{% if not mouth %} {{ stop.x * 0.9 + loop.previtem.x * 0.1 }} {{ stop.y * 0.9 + loop.previtem.y * 0.1 }}{% endif %}
    {%- else %}
    {%- set before, after = loop.previtem, loop.nextitem %}
    {%- set near = [0.5, c / 2 / [((before.x - stop.x) ** 2 + (before.y - stop.y) ** 2) ** 0.5, c]|max]|min %}
    {%- set far = [0.5, c / 2 / [((after.x - stop.x) ** 2 + (after.y - stop.y) ** 2) ** 0.5, c]|max]|min -%}
    L{{ stop.x + (before.x - stop.x) * near }} {{ stop.y + (before.y - stop.y) * near }}Q{{ stop.x }} {{ stop.y }} {{ stop.x + (after.x - stop.x) * far }} {{ stop.y + (after.y - stop.y) * far }}
    {%- endif %}{% endfor %}"/>
  {% endfor %}{% endfor %}{% endfor %}
  <path style="stock-map-edge" d="{{ grid.outline }}" x="0" y="0" {% if line %}stroke="{{ with_place(line) }}"{% endif %}/>
  {% set is_over = picture or fill or board.routes or board.things|selectattr("thing.fill")|list or board.things|selectattr("thing.ground")|list %}
  {% set top = small * 0.2 - lift if grid.is_numbered else -c * (0.44 if grid.kind == "square" else 0.36) %}
  {% set foot, breadth = (c * 0.44, c * 0.9) if grid.kind == "square" else (c * 0.36, c * 0.8) %}
  {# An icon stands on a disc where a picture or a route would muddle it. #}
  {% set passed = namespace(cells=[]) %}
  {% for route in board.routes %}{% set passed.cells = passed.cells + route.stops|map(attribute="name")|list %}{% endfor %}
  {% for key, entries in held %}
  {% set spot = grid.named(key)[0] %}
  {% set has_ground = entries|selectattr("thing.ground")|list %}
  {% set fill = "" if has_ground else entries|map(attribute="thing.fill")|select|list|last|default("") %}
  {% set inside = cell_things(entries|map(attribute="thing")|list, breadth, foot - top, large, is_over and not fill, not fill and (picture or has_ground or key in passed.cells)) %}
  {% if inside %}
  <column x="{{ spot.x - breadth / 2 }}mm" y="{{ spot.y + top }}mm" width="{{ breadth }}mm" height="{{ foot - top + 0.01 }}mm" valign="middle"
          {% if fill and is_dark(fill) %}colour="white"{% elif fill %}colour="black"{% endif %}>{{ inside }}</column>
  {% endif %}
  {% endfor %}
  {% if grid.is_numbered %}
  <stack style="stock-map-number{{ ' stock-map-over' if is_over }}" size="{{ small }}pt" align="{{ 'left' if grid.kind == 'square' else 'center' }}" x="0" y="0" width="100%" height="100%">
    {% for spot in grid.cells %}
    <text x="{{ spot.x }}mm" y="{{ spot.y - lift }}mm" anchor="center" width="{{ c * 0.88 }}mm">{{ spot.name }}</text>
    {% endfor %}
  </stack>
  {% endif %}
  {{ overlay }}
</stack>
</stack>
