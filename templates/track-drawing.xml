{# The tags of `track` in stock/boards. Sides and corners are counted clockwise from the top left. #}
{% set corners = ["top-left", "top-right", "bottom-right", "bottom-left"] %}
{% set corner = (start or "top-left")|trim|lower|replace(" ", "-")|replace("_", "-") %}
{% set way = (facing or "outward")|trim|lower %}
{% set w, h, count = box.width, box.height, board.most - board.least + 1 %}
{% set step = 0 if every|lower == "none" else every|int(5) %}
{% if corner not in corners %}{{ raise_error("a track cannot `start` at `" ~ start ~ "`", "choose from " ~ corners|join(", "), start) }}{% endif %}
{% if way not in ["outward", "upright"] %}{{ raise_error("a track's `facing` cannot be `" ~ facing ~ "`", "choose from outward, upright", facing) }}{% endif %}
{% if not 8 <= count <= 1000 %}
{{ raise_error("a track from " ~ first ~ " to " ~ last ~ " has " ~ count ~ " space" ~ ("s" if count > 1 else ""), "it takes from 8 to 1,000 to go round a board", to or from) }}
{% endif %}
{% if [w, h]|min < 24 %}
{{ raise_error("this track has a box of " ~ w|round(1) ~ " × " ~ h|round(1) ~ " mm", "it needs 24 mm each way: give it a `width` and a `height`, or let the box that holds it `grow`") }}
{% endif %}
{# As deep as makes the spaces square, within reason. #}
{% set d = millimetres(depth) if depth|string|trim else [[2 * (w + h) / (count + 4), 10]|max, 26, w / 4, h / 4]|min %}
{% if not 5 <= d <= [w, h]|min / 3 %}
{{ raise_error("a track cannot be `" ~ depth ~ "` deep here", "give a `depth` from 5mm to " ~ ([w, h]|min / 3)|int ~ "mm", depth) }}
{% endif %}
{# The spaces between the corners. Opposite sides match, but for the one that takes an odd space. #}
{% set lengths, pairs, odd = [w - 2 * d, h - 2 * d] * 2, (count - 4) // 2, count % 2 %}
{% set best = namespace(counts=[], spread=0) %}
{% set guess = (pairs * lengths[0] / (lengths[0] + lengths[1]))|int %}
{% for across in range([guess - 1, 1]|max, [guess + 2, pairs]|min) %}{% for extra in [[odd, 0], [0, odd]] %}
{% set counts = [across, pairs - across, across + extra[0], pairs - across + extra[1]] %}
{% set sizes = [lengths[0] / counts[0], lengths[1] / counts[1], lengths[2] / counts[2], lengths[3] / counts[3]] %}
{% if not best.counts or sizes|max / sizes|min < best.spread %}
{% set best.counts, best.spread, best.least = counts, sizes|max / sizes|min, [sizes|min, d]|min %}
{% endif %}
{% endfor %}{% endfor %}
{% set gap = [best.least * 0.05, 0.9]|min %}
{% set digits = [first|string|length, last|string|length, 2]|max %}
{# In points. #}
{% set size = [(best.least - gap) * 2.83 / (digits * 0.62 + 0.45), d * 1.35]|min %}
{% if size < 6 %}
{{ raise_error(count ~ " spaces round " ~ w|round|int ~ " × " ~ h|round|int ~ " mm are " ~ best.least|round(1) ~ " mm each, too small for their numbers", "use fewer spaces, or a larger `size`", to or from or depth) }}
{% endif %}
{% set held = board.things|groupby("key") %}
{% set keys = held|map(attribute="grouper")|list %}
{% set walked = namespace(spaces=0) %}
<stack style="stock-track" mirror="false" {{ box_attributes(box, width, height) }}>
  {% for leg in range(4) %}
  {% set side = (leg + {"top-left": 0, "top-right": 1, "bottom-right": 2, "bottom-left": 3}[corner]) % 4 %}
  {% set each = lengths[side] / best.counts[side] %}
  {% for place in range(best.counts[side] + 1) %}
  {% set number = first + walked.spaces * (1 if last > first else -1) %}
  {% set walked.spaces = walked.spaces + 1 %}
  {% set along, length = (d + (place - 0.5) * each, each) if place else (d / 2, d) %}
  {% set x, y = [[along, d / 2], [w - d / 2, along], [w - along, h - d / 2], [d / 2, h - along]][side] %}
  {% set wide, tall = (d - gap, length - gap) if side % 2 else (length - gap, d - gap) %}
  {% set turn = 0 if way == "upright" else (180 + 90 * side - (0 if place else 45)) % 360 %}
  {% set here = (held|selectattr("grouper", "eq", number)|first).list|map(attribute="thing")|list if number in keys else [] %}
  {% set has_ground = here|selectattr("ground")|list %}
  {% set fill = here|map(attribute="fill")|select|list|last|default("") %}
  {% set rank = "major" if step and number % (step if step % 10 == 0 else 2 * step) == 0 else "marked" if step and number % step == 0 else "shaded" if number % 2 else "" %}
  {# The room for its contents, as their reader sees it. #}
  {% set breadth, room = (wide * 0.8, tall * 0.8) if turn % 90 else (tall, wide) if turn % 180 else (wide, tall) %}
  {% set inside = cell_things(here, breadth * 0.9, room * 0.52, [size * 0.45, 6]|max, has_ground, has_ground) if here else "" %}
  {% set rest = number|abs|string|replace("6", "")|replace("9", "") %}
  <stack style="stock-space{{ ' stock-space-' ~ rank if rank }}" x="{{ x }}mm" y="{{ y }}mm" anchor="center" width="{{ wide }}mm" height="{{ tall }}mm" {% if fill %}fill="{{ fill }}" colour="{{ 'white' if is_dark(fill) else 'black' }}"{% endif %}{% if has_ground %} clip="true"{% endif %}>
    {% if has_ground %}{{ cell_grounds(here) }}{% endif %}
    <column x="50%" y="50%" anchor="center" width="{{ breadth if turn % 90 else wide }}mm" height="{{ room if turn % 90 else tall }}mm" rotate="{{ turn }}" valign="middle">
      {# A number that reads as another when upside down is underlined. #}
      <text style="stock-space-number{{ ' stock-map-over' if has_ground }}" size="{{ [[size, room * 1.05]|min, 6]|max if inside else size if rank in ['major', 'marked'] else [size * 0.86, 6]|max }}pt"
            lines="1" fit="shrink" underline="{{ rest != number|abs|string and not rest|replace('8', '') }}">{{ number|string|replace("-", "−") }}</text>
      {{ inside }}
    </column>
  </stack>
  {% if walked.spaces == 2 %}
  {% set x, y = [[d, d / 2], [w - d / 2, d], [w - d, h - d / 2], [d / 2, h - d]][side] %}
  <path style="stock-space-arrow" d="" x="{{ x }}mm" y="{{ y }}mm" anchor="center" width="{{ best.least * 0.22 }}mm" height="{{ best.least * 0.22 }}mm" rotate="{{ 90 * side }}"/>
  {% endif %}
  {% endfor %}
  {% endfor %}
  {% if "<" in middle %}<stack x="{{ d }}mm" y="{{ d }}mm" right="{{ d }}mm" bottom="{{ d }}mm"><stack style="stock-board-panel">{{ middle }}</stack></stack>{% endif %}
</stack>
