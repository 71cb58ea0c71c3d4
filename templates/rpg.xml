{# Stat blocks, read-aloud text and keyed rooms from data. Each writes the `:::` box that its author would. #}
{% set stock_in_block = true %}
{% import "stock/rules-parts" as stock with context %}
{% import "stock/creature-parts" as creature with context %}
{% set _line_roles = {"text": "desc description text lore notes note flavour flavor"} %}
{% set _room_roles = {"key": "key number no room area", "aloud": "read_aloud aloud boxed_text boxed", "text": "text description desc notes"} %}
{% set _attacks = ["attack", "attacks", "weapon", "weapons"] %}

{% macro _options(id) %}{% if id %} {id="{{ id }}"}{% endif %}{% endmacro %}

{# Columns too long for a line of figures: a list is bullets, and anything else follows its heading. #}
{% macro _remarks(entries) %}
{% for entry in entries %}
{% set value = entry.value %}
{% set is_list = value is not string and value[0] is defined %}
{% if is_list and value|reject("string")|list|length == 0 %}
{{ stock.label(entry.caption ~ ":") if entry.key not in ["special", "traits", "abilities", "features"] }}

{{ value|list|markdown }}
{% elif is_list and ["desc", "description", "text", "effect"]|select("in", value[0])|list %}
{{ stock.label(entry.caption ~ ":") if entry.key not in ["special", "special_abilities", "traits", "abilities", "features"] }}

{{ stock.abilities(entry, creature.stock_repeated) }}
{% elif value is string %}
{{ stock.label(entry.caption ~ ":") if entry.caption }} {{ stock.prose(value, is_named=true) }}
{% else %}
{{ stock.label(entry.caption ~ ":") }} {{ stock.brief(value, entry.key) }}
{% endif %}

{% endfor %}
{% endmacro %}

{% macro stat_line(row, ignore="", id="", labels="") %}
{% if labels|lower not in ["", "before", "after"] %}{{ raise_error("unknown value `" ~ labels ~ "` for `labels`", "write `before`, as in HP 4, or `after`, as in 4 HP") }}{% endif %}
{% set columns = stock_row_columns(row, _line_roles, ignore) %}
{# The games that have WIL put the figure first. #}
{% set is_after = labels|lower == "after" or not labels and "wil" in row %}
{% set found = namespace(figures=[], remarks=[]) %}
{% for entry in columns.others %}
{% set value = entry.value %}
{% set is_text = value is string and "\n" not in value and not (" " in value and value.endswith((".", "!", "?")) and not value.endswith(("ft.", " m.", "in."))) %}
{% if is_text and value|length <= (160 if entry.key in _attacks else 60) %}{% set found.figures = found.figures + [entry] %}
{% else %}{% set found.remarks = found.remarks + [entry] %}{% endif %}
{% endfor %}
{% set joint = "; " if ", " in found.figures[:-1]|join("", "value") and not is_after else ", " %}

::: stock-stat-line {{ columns.name.value }}{{ _options(id) }}
{% for entry in found.figures %}
{% set value = entry.value|trim %}
{% set is_figure = value.lstrip("+-−d")[:1].isdigit() %}
{% if not entry.caption or is_after and entry.key in _attacks %}{{ value|markdown }}
{%- elif is_after and is_figure and " " not in value %}{{ value }} {{ entry.caption }}
{%- else %}{{ entry.caption }}{{ ":" if not is_figure and entry.caption|length > 3 }} {{ value|markdown }}{% endif %}{{ joint if not loop.last }}
{%- endfor %}
{% if not found.figures %}&#8203;{% endif %}


{{ columns.text.value|markdown }}

{{ _remarks(found.remarks) }}
{{ caller() if caller is defined }}
:::

{% endmacro %}

{% macro stat_block(row, ignore="", id="") %}
{% set columns = stock_row_columns(row, creature.stock_roles, ignore) %}
{% set scores = namespace(names=[], values=[], others=[]) %}
{% for name in creature.scores if columns[name].key %}
{% set scores.names, scores.values = scores.names + [name|upper], scores.values + [columns[name].value] %}
{% endfor %}
{# A game with scores of its own has them in its short columns of figures. #}
{% set figures = [] if scores.names else columns.others|selectattr("is_figure")|list %}
{% set figures = figures if figures|length > 2 else [] %}
{% set flavour = columns.others|selectattr("key", "in", ["flavour", "flavor", "flavour_text", "flavor_text"])|list %}
{% set others = columns.others|reject("in", figures + flavour)|list %}
{% set names = scores.names or figures|map(attribute="caption")|list %}
{% set values = scores.values or figures|map(attribute="value")|list %}

::: stock-stat-block {{ columns.name.value }}{{ _options(id) }}
{% if columns.size.key or columns.type.key or columns.subtype.key or columns.alignment.key %}
<em>{{ creature.kind(columns) }}</em>
{% endif %}

{% for icon, entry in [["shield", columns.armour], ["heart", columns.health if columns.health.key else columns.roll if columns.roll.key else columns.dice], ["boot", columns.speed]] if entry.key %}
{% call stock.detail(entry.caption) %}{{ creature.defence(columns, icon, entry) }}{% endcall %}
{% endfor %}

{% set has_modifiers = creature.has_modifiers(columns) %}
{% set across = 6 if names|length == 6 else 5 if names|length in [5, 9, 10] else 4 %}
{% for start in range(0, names|length, across) %}
|{% for name in names[start:start + across] %} {{ name }} |{% endfor %}
|{% for name in names[start:start + across] %}:-:|{% endfor %}
|{% for value in values[start:start + across] %} {{ stock.brief(value, "") }}{{ creature.modifier(value, " ") if has_modifiers }} |{% endfor %}


{% endfor %}
{{ creature.details(columns, others) }}
{{ creature.sections(columns, others) }}
{% for entry in flavour %}

<em>{{ entry.value|markdown }}</em>
{% endfor %}

{{ caller() if caller is defined }}
:::

{% endmacro %}

{% macro read_aloud(text="", title="") %}
{% if text|string|trim or caller is defined %}

::: stock-read-aloud {{ title }}
{{ text|markdown }}

{{ caller() if caller is defined }}
:::

{% endif %}
{% endmacro %}

{% macro room(row, ignore="", id="") %}
{% set columns = stock_row_columns(row, _room_roles, ignore) %}

::: stock-room {{ columns.key.value }} {{ columns.name.value }}{{ _options(id) }}
{{ read_aloud(columns.aloud.value) }}
{{ columns.text.value|markdown }}

{% for entry in columns.others %}
{% set rows = entry.value if entry.value is not string and entry.value[0] is defined else [entry.value] %}
{% if entry.key.rstrip("s") in ["monster", "creature", "npc", "foe"] and not rows|select("string")|list %}
{% for each in rows %}{{ stat_line(each) }}{% endfor %}
{% else %}
{{ _remarks([entry]) }}
{% endif %}
{% endfor %}

{{ caller() if caller is defined }}
:::

{% endmacro %}
