{# A score track, a map, and things on their cells. Each fills the box that it stands in. #}
{# What `at` adds to: the map or track whose `call` is running. #}
{% set open = namespace(board=none) %}
{% set parts = ["icon", "picture", "text", "fill", "colour", "component", "card", "fit"] %}

{# Puts things in cells of a map, or spaces of a track. With `call`, it puts any tags there. #}
{% macro at(cell="", icon="", picture="", text="", fill="", colour="", component="", card="", fit="") %}
{% set board = open.board %}
{% if board is none %}{{ raise_error("`at` is outside any map or track", "put it between {% call boards.map() %} and {% endcall %}") }}{% endif %}
{% set tags = caller() if caller is defined else "" %}
{% set names = (cell|join(" ") if cell is iterable and cell is not string else cell|string)|replace(",", " ") %}
{% if not names.split() %}{{ raise_error("this names no cell", "say where it goes, like `cell: " ~ board.example ~ "`", cell) }}{% endif %}
{% if not (icon or picture or text|string or fill or component or caller is defined) %}
{{ raise_error("there is nothing to show at " ~ names, "give an `icon`, `picture`, `text`, `fill` or `component`", cell) }}
{% endif %}
{% if card and not component %}{{ raise_error("`card` needs a `component`", "name its deck, like `component: tokens`", card) }}{% endif %}
{% if fit|lower not in ["", "contain", "cover", "stretch"] %}{{ raise_error("a thing's `fit` cannot be `" ~ fit ~ "`", "choose from contain, cover, stretch", fit) }}{% endif %}
{% if fit and not (picture or tags) %}{{ raise_error("`fit` has no effect, since this thing has no `picture`", "name one, or remove `fit`", fit) }}{% endif %}
{# What fills its cell is a ground for the rest. #}
{% set fills = fit|lower in ["cover", "stretch"] %}
{% set thing = {"ground": {"picture": with_place(picture), "fit": fit|lower, "tags": tags} if fills else "",
                "icon": with_place(icon|trim(":")), "picture": "" if fills else with_place(picture), "text": with_place(text), "fill": with_place(fill),
                "colour": with_place(colour), "component": with_place(component), "card": with_place(card), "tags": "" if fills else tags} %}
{% for each in (board.grid.named(cell) if board.grid else names.split()) %}
{% if not board.grid and (each|float(0.5) % 1 or not board.least <= each|int <= board.most) %}
{{ raise_error("this track has no space `" ~ each ~ "`", "its spaces run from " ~ board.least ~ " to " ~ board.most, cell) }}
{% endif %}
{% set board.things = board.things + [{"key": each.name if board.grid else each|int, "thing": thing}] %}
{% endfor %}
{% endmacro %}

{% macro road(cells, colour="") %}{{ _route("road", cells, colour) }}{% endmacro %}
{% macro river(cells, colour="") %}{{ _route("river", cells, colour) }}{% endmacro %}

{% macro _route(kind, cells, colour) %}
{% set board = open.board %}
{% if board is none or not board.grid %}{{ raise_error("this " ~ kind ~ " is outside any map", "put it among the things of a map", cells) }}{% endif %}
{% set stops = board.grid.named(cells) %}
{% if stops|length < 2 %}{{ raise_error("a " ~ kind ~ " needs two cells or more", "list them in order, with spaces between", cells) }}{% endif %}
{% set board.routes = board.routes + [{"kind": kind, "stops": stops, "colour": with_place(colour)}] %}
{% endmacro %}

{# The rows of a table, given as they are or by the table's name. #}
{% macro _from_rows(things) %}
{% if things is string and things and things not in data %}
{{ raise_error("there is no table `" ~ things ~ "` in data/", "name one, or list the things, like [{cell: " ~ open.board.example ~ ", icon: star}]", things) }}
{% endif %}
{% for row in (data[things] if things is string and things else things) %}
{% if row is string or row is number %}{{ raise_error("`" ~ row ~ "` is not a thing to place", "write a list, like [{cell: " ~ open.board.example ~ ", icon: star}]", row) }}{% endif %}
{% set colour = [row.colour, row.color]|select("defined")|reject("eq", "")|first|default("") %}
{% if row.road|default("") %}{{ road(row.road, colour) }}{% endif %}
{% if row.river|default("") %}{{ river(row.river, colour) }}{% endif %}
{% set cell = [row.cell, row.hex, row.space]|select("defined")|reject("eq", "")|first|default("") %}
{% set text = [row.text, row.name]|select("defined")|reject("eq", "")|first|default("") %}
{% if cell|string or text|string or row.icon|default("") or not (row.road|default("") or row.river|default("")) %}
{% if not cell|string|trim %}{{ raise_error("this row names no cell", "say where it goes, like `cell: " ~ open.board.example ~ "`", row) }}{% endif %}
{{ at(cell, row.icon|default(""), row.picture|default(""), text, row.fill|default(""), colour, row.component|default(""), row.card|default(""), row.fit|default("")) }}
{% endif %}
{% endfor %}
{% endmacro %}

{# A table may have columns for other uses. Things that are listed in `values` may not. #}
{% macro check_keys(things) %}
{% set known = ["cell", "road", "river"] + parts %}
{% for row in things if things is not string and row is not string %}
{% for key in row if key|lower not in known + ["hex", "space", "name", "color"] %}
{{ raise_error("a thing has no `" ~ key ~ "`", "choose from " ~ known|join(", "), key) }}
{% endfor %}
{% endfor %}
{% endmacro %}

{# The things that fill one cell, in a box that is cut to it. #}
{% macro cell_grounds(things) %}
{% for ground in things|map(attribute="ground")|select %}
{% if ground.picture %}<image src="{{ ground.picture }}" fit="{{ ground.fit }}" x="0" y="0" width="100%" height="100%" alt="none"/>{% endif %}
{{ ground.tags }}
{% endfor %}
{% endmacro %}

{# The things of one cell, in a box of this many millimetres: pictures together, and words below. #}
{% macro cell_things(things, width, height, size, is_over, is_pinned=false) %}
{% set worded = things|selectattr("text", "ne", "")|list %}
{% set count = namespace(marks=0) %}
{% for thing in things %}{% set count.marks = count.marks + [thing.icon, thing.picture, thing.component, thing.tags]|select|list|length %}{% endfor %}
{% set long = worded|length > 1 or (worded and worded[0].text|length * size * 0.18 > width) %}
{% set words = [size * (0.72 if long else 0.38), height * 0.62]|min if worded else 0 %}
{% set across = [[(count.marks * width / (height - words)) ** 0.5, 1]|max|round|int, count.marks]|min %}
{% set side = [width / across, (height - words) / (count.marks / across)|round(0, "ceil"), width * (0.74 if things|selectattr("icon")|list else 1)]|min if across else 0 %}
{% set marks = namespace(all=[]) %}
{% for thing in things %}{% for part in ["icon", "picture", "component", "tags"] if thing[part] %}
{% set marks.all = marks.all + [[part, thing]] %}
{% endfor %}{% endfor %}
{% for line in marks.all|batch(across or 1) %}
<row align="center" height="{{ side }}mm">
  {% for part, thing in line %}
  <stack width="{{ side }}mm" height="{{ side }}mm" align="center" valign="middle" {% if thing.colour %}colour="{{ thing.colour }}"{% endif %}>
    {% if part == "icon" and is_pinned %}
    <stack style="stock-map-pin" width="96%" height="96%" align="center" valign="middle"><icon name="{{ thing.icon }}" size="{{ side * 0.64 }}mm"/></stack>
    {% elif part == "icon" %}<icon name="{{ thing.icon }}" size="{{ side * 0.88 }}mm"/>
    {% elif part == "picture" %}<image src="{{ thing.picture }}" width="96%" height="96%" alt="none"/>
    {% elif part == "component" %}<embed component="{{ thing.component }}" card="{{ thing.card }}" width="96%" height="96%"/>
    {% else %}{{ thing.tags }}{% endif %}
  </stack>
  {% endfor %}
</row>
{% endfor %}
{% if worded %}
<text style="stock-map-text{{ ' stock-map-over' if is_over }}" size="{{ size }}pt" fit="shrink" valign="middle" height="{{ words if across else height }}mm">
  {%- for thing in worded %}{% if not loop.first %}<br>{% endif %}{% if thing.colour %}<span colour="{{ thing.colour }}">{{ thing.text }}</span>{% else %}{{ thing.text }}{% endif %}{% endfor -%}
</text>
{% endif %}
{% endmacro %}

{% macro box_attributes(box, width, height) %}
{% if box.id %} id="{{ box.id }}"{% endif %}
{% if width %} width="{{ with_place(width ~ 'mm' if width is number else width) }}"{% endif %}
{% if height %} height="{{ with_place(height ~ 'mm' if height is number else height) }}"{% endif %}
{% if not (width or height) %} grow="1"{% endif %}
{% endmacro %}

{# A grid of squares or hexagons. What its `call` holds, besides things, lies over the whole grid. #}
{% macro map(grid="", cell="", columns="", rows="", shape="", side="", offset="", numbering="", picture="", fit="", line="", things=[], width="", height="", fill="") %}
{% set box = measure_box(width, height) %}
{% if box.id %}<stack {{ box_attributes(box, width, height) }}/>{% else %}
{% set grid = cell_grid(box.width, box.height, grid=grid, cell=cell, columns=columns, rows=rows, shape=shape, side=side, offset=offset, numbering=numbering) %}
{% if fit and not picture %}{{ raise_error("`fit` has no effect, since this map has no `picture`", "name one, or remove `fit`", fit) }}{% endif %}
{% set outer, board = open.board, namespace(grid=grid, things=[], routes=[], example=grid.cells[0].name) %}
{% set open.board = board %}
{{ _from_rows(things) }}
{% set overlay = caller() if caller is defined else "" %}
{% set open.board = outer %}
{% include "stock/map-drawing" %}
{% endif %}
{% endmacro %}

{# Numbered spaces round the edge of its box. What its `call` holds, besides things, is the middle. #}
{% macro track(from="", to="", start="", every="", facing="", depth="", things=[], width="", height="") %}
{% set box = measure_box(width, height) %}
{% if box.id %}<stack {{ box_attributes(box, width, height) }}/>{% else %}
{% for name, value in [["from", from], ["to", to], ["every", "" if every|lower == "none" else every]] %}
{% if value|string|trim and (value|float(0.5) % 1 or value|int|abs > 99999 or (name == "every" and value|int < 0)) %}
{{ raise_error("a track's `" ~ name ~ "` cannot be `" ~ value ~ "`", "write a whole number, like " ~ {"from": 1, "to": 50, "every": 5}[name], value) }}
{% endif %}
{% endfor %}
{% set first, last = from|int(0), to|int(99) %}
{% set outer, board = open.board, namespace(grid=none, things=[], least=[first, last]|min, most=[first, last]|max, example=first) %}
{% set open.board = board %}
{{ _from_rows(things) }}
{% set middle = caller() if caller is defined else "" %}
{% set open.board = outer %}
{% include "stock/track-drawing" %}
{% endif %}
{% endmacro %}
