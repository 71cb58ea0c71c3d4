{# Stat blocks, read-aloud text and keyed rooms from data. Each writes the `:::` box that its author would. #}
{% set stock_in_block = true %}
{% import "stock/rules-parts" as stock with context %}
{% import "stock/creature-parts" as creature with context %}
{% set _line_roles = {"size": "size", "type": "type creature_type monster_type", "subtype": "subtype subtypes", "text": "desc description text lore notes note flavour flavor"} %}
{% set _room_roles = {"key": "key number no room area", "aloud": "read_aloud aloud boxed_text boxed", "text": "text description desc notes"} %}
{% set _attacks = ["attack", "attacks", "weapon", "weapons", "action", "actions"] %}
{% set _unlabelled = ["special", "special_abilities", "trait", "traits", "abilities", "features"] %}

{% macro _options(id) %}{% if id %} {id="{{ id }}"}{% endif %}{% endmacro %}

{# A column that is too long to be a figure: a longer list is bullets, and anything else follows its heading. #}
{% macro _remark(entry) %}
{% set value = entry.value %}
{% set is_list = value is not string and value[0] is defined %}
{% set label = stock.label(entry.caption ~ ":") if entry.caption and entry.key not in _unlabelled else "" %}
{% set is_words = is_list and not value|reject("string")|list %}
{% if is_words and label and value|join|length < 60 and "." not in value|join %}
{{ label }} {{ value|join(", ")|markdown }}
{% elif is_words %}
{{ label }}

{{ value|list|markdown }}
{% elif is_list and ["desc", "description", "text", "effect"]|select("in", value[0])|list %}
{{ label if entry.key not in _attacks }}

{{ stock.abilities(entry, creature.stock_repeated) }}
{% elif value is string %}
{{ label }} {{ stock.prose(value, is_named=true) }}
{% else %}
{{ label }} {{ stock.brief(value, entry.key) }}
{% endif %}

{% endmacro %}

{# It prints something unless the column is a few names, each with a short line, which can share a paragraph. #}
{% macro _stands_apart(value) %}
{%- if value is string or value[0] is undefined or value|length > 4 %}yes{% else %}
{%- for item in value %}
{%- set words = (item|items|list|last)[1] if item is not string and item.name is defined and item|items|list|length == 2 and (item|items|list|first)[1] == item.name else [] %}
{%- if words is not string or words|length > 130 or "\n" in words|trim %}yes{% endif %}
{%- endfor %}{% endif %}
{%- endmacro %}

{% macro _run_in(entry) %}
{%- if entry.key not in _attacks + _unlabelled %}{{ stock.label(entry.caption ~ ":") }} {% endif %}
{%- for item in entry.value %}{% set words = (item|items|list|last)[1]|trim %}
{{- " " if not loop.first }}<span style="em strong">{{ item.name }}{{ "." if not (item.name|string).endswith((".", ":", "!", "?")) }}</span> {{ words|markdown }}{{ "." if not words.endswith((".", "!", "?", "\"", "”", "*")) }}
{%- endfor %}
{%- endmacro %}

{% macro stat_line(row, ignore="", id="", labels="") %}
{% if labels|lower not in ["", "before", "after"] %}{{ raise_error("unknown value `" ~ labels ~ "` for `labels`", "write `before`, as in HP 4, or `after`, as in 4 HP") }}{% endif %}
{% set columns = stock_row_columns(row, _line_roles, ignore) %}
{# The games that have WIL put the figure first. #}
{% set is_after = labels|lower == "after" or not labels and "wil" in row %}
{% set found = namespace(figures=[], attacks=[], traits=[], remarks=[]) %}
{% for entry in columns.others %}
{% set value = entry.value %}
{% set is_text = value is string and "\n" not in value and not (" " in value and value.endswith((".", "!", "?")) and not value.endswith(("ft.", " m.", "in."))) %}
{% if is_text and value|length <= (160 if entry.key in _attacks else 60) %}{% set found.figures = found.figures + [entry] %}
{% elif entry.key in _attacks and value is not string and value[0] is defined and value|length < 5 and value|select("string")|list|length == value|length and value|join|length < 100 and "\n" not in value|join %}{% set found.figures = found.figures + [entry] %}
{% elif _stands_apart(value) %}{% set found.remarks = found.remarks + [entry] %}
{% elif entry.key in _attacks %}{% set found.attacks = found.attacks + [entry] %}
{% else %}{% set found.traits = found.traits + [entry] %}{% endif %}
{% endfor %}
{% set joint = "; " if ", " in found.figures[:-1]|join("", "value") and not is_after else ", " %}
{% set kind = columns.size.key or columns.type.key or columns.subtype.key %}
{# After a long type the figures start a line, where they are easily found. #}
{% set is_run_in = found.figures and (columns.size.value ~ columns.type.value)|length < 20 %}

::: stock-stat-line {{ columns.name.value }}{{ _options(id) }}
{% if kind %}<em>{{ creature.kind(columns) }}{{ "." if is_run_in and not (columns.type.value|string).endswith((".", "!", "?")) }}</em> {% if not is_run_in %}


{% endif %}{% endif %}
{%- for entry in found.figures %}
{% set value = entry.value|trim if entry.value is string else entry.value|join(", ") %}
{% set is_figure = value.lstrip("+-−d")[:1].isdigit() %}
{% if not entry.caption or is_after and entry.key in _attacks %}{{ value|markdown }}
{%- elif is_after and is_figure and " " not in value %}{{ value }} {{ entry.caption }}
{%- else %}{{ entry.caption }}{{ ":" if not is_figure and entry.caption|length > 3 }} {{ value|markdown }}{% endif %}{{ joint if not loop.last else "." if found.attacks and not value.endswith(".") }}
{%- endfor %}
{% for entry in found.attacks %} {{ _run_in(entry) }}{% endfor %}
{% if not (kind or found.figures or found.attacks) %}&#8203;{% endif %}


{% set text = columns.text.value %}
{% if text is string and text|length < 130 and "\n" not in text|trim %}{{ text|trim|markdown }} {% else %}{{ text|markdown }}

{% endif %}
{% for entry in found.traits %}{{ _run_in(entry) }} {% endfor %}


{% for entry in found.remarks %}{{ _remark(entry) }}{% endfor %}
{{ caller() if caller is defined }}
:::

{% endmacro %}

{% macro stat_block(row, ignore="", id="") %}
{% set columns = stock_row_columns(row, creature.stock_roles, ignore) %}
{% set scores = namespace(names=[], values=[], others=[]) %}
{% for name in creature.scores if columns[name].key %}
{% set scores.names, scores.values = scores.names + [stock_say(name, sense="ability")|upper], scores.values + [columns[name].value] %}
{% endfor %}
{# A game with scores of its own has them in its short columns of figures. #}
{% set figures = [] if scores.names else columns.others|selectattr("is_figure")|list %}
{% set figures = figures if figures|length > 2 else [] %}
{% set flavour = columns.others|selectattr("key", "in", ["flavour", "flavor", "flavour_text", "flavor_text"])|list %}
{% set others = columns.others|reject("in", figures + flavour)|list %}
{% set names = scores.names or figures|map(attribute="caption")|list %}
{% set values = scores.values or figures|map(attribute="value")|list %}
{% set health = columns.health if columns.health.key else columns.roll if columns.roll.key else columns.dice %}
{% set vitals = [columns.armour, health, columns.speed]|selectattr("key")|list %}
{% set captions = namespace(all=[]) %}
{% for entry in vitals %}{% set captions.all = captions.all + [stock_say(creature.stock_captions[entry.key]) if entry.key in creature.stock_captions else entry.caption] %}{% endfor %}
{% set is_short = not columns.armour_note.key and not vitals|map(attribute="value")|reject("string")|list and captions.all|join|length < 16 and vitals|join("", "value")|length < 24 %}
{# Bare figures join a short row of scores. Other short ones share a line. #}
{% set is_in_row = is_short and names and not (columns.health.key and (columns.roll.key or columns.dice.key)) and not vitals|rejectattr("is_figure")|list and names|length + vitals|length < 7 %}
{% set names = captions.all + names if is_in_row else names %}
{% set values = vitals|map(attribute="value")|list + values if is_in_row else values %}
{% set is_brief = columns.text.key and columns.text.value is string and columns.text.value|length < 200 and "\n" not in columns.text.value|trim %}

::: stock-stat-block {{ columns.name.value }}{{ _options(id) }}
{% if columns.size.key or columns.type.key or columns.subtype.key or columns.alignment.key %}
<em>{{ creature.kind(columns) }}</em>
{% endif %}

{% for icon, entry in [["shield", columns.armour], ["heart", health], ["boot", columns.speed]] if entry.key and not is_in_row %}
{{ stock.label(captions.all[loop.index0]) }} {{ creature.defence(columns, icon, entry) }}{% if is_short and not loop.last %}&emsp; {% else %}


{% endif %}
{% endfor %}

{% set has_modifiers = creature.has_modifiers(columns) %}
{% set across = 6 if names|length == 6 else 5 if names|length in [5, 9, 10] else 4 %}
{% for start in range(0, names|length, across) %}
|{% for name in names[start:start + across] %} {{ name }} |{% endfor %}
|{% for name in names[start:start + across] %}:-:|{% endfor %}
|{% for value in values[start:start + across] %} {{ stock.brief(value, "") }}{{ creature.modifier(value, " ") if has_modifiers }} |{% endfor %}


{% endfor %}
{{ creature.details(columns, others) }}
{{ creature.sections(columns, others, not is_brief) }}
{% for entry in ([columns.text] if is_brief else []) + flavour %}

<em>{{ entry.value|trim|markdown if entry.value is string else entry.value|markdown }}</em>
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
{{ _remark(entry) }}
{% endif %}
{% endfor %}

{{ caller() if caller is defined }}
:::

{% endmacro %}
