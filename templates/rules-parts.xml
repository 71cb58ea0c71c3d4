{# Macros for `card-spell`, `card-creature` and `rpg`. An entry is a column: `key`, `caption`, `value`, `part`. #}
{% set ids = ["index", "slug", "key", "url", "id"] %}
{# In a stat block they write the Markdown that its author would. #}
{% set in_block = stock_in_block|default(false) %}
{% set run_in_style = "em strong" if in_block else "stock-card-run-in" %}

{# It prints something if so. #}
{% macro is_address(value) %}{% if (value|string).startswith(("/", "http://", "https://")) and " " not in value|string %}yes{% endif %}{% endmacro %}

{# A value in a few words. Of a record that has a name, that is all. #}
{% macro brief(value, key) -%}
{% if value is string %}{{ value|replace(" ft.", "\u00a0ft.") }}
{%- elif "name" in value and value.name is defined -%}
  {{ value.name }}
  {%- for label, item in value|items if label|lower != "name" and item|string -%}
    {% if label|lower in ids %}{{ stock_leave_off(label) }}{% else %} ({{ label|replace("_", " ") }} {{ brief(item, key ~ "." ~ label) }}){% endif %}
  {%- endfor %}
{%- elif value|first is defined and value[0] is defined and value|first == value[0] -%}
  {% set joint = "; " if ", " in value|select("string")|join ~ value|reject("string")|map(attribute="name", default="")|join else ", " %}
  {%- for item in value %}{{ brief(item, key) }}{{ joint if not loop.last }}{% endfor %}
{%- else -%}
  {% for label, item in value|items if item|string and item != "false" %}{{ "" if loop.first else " " if label == "hover" else ", " }}
  {%- if label == "hover" and item == "true" %}{{ "(" ~ stock_say("hover") ~ ")" }}{% elif label|lower != "walk" %}{{ label|replace("_", " ")|replace("perception", "Perception") }}{{ "\u00a0" if item != "true" }}{% endif %}{{ brief(item, key ~ "." ~ label) if item != "true" }}{% endfor %}
{%- endif %}
{%- endmacro %}

{% macro label(name) %}{% if in_block and name %}**{{ name }}**{% else %}<span style="stock-card-detail-name">{{ name }}</span>{% endif %}{% endmacro %}

{% macro detail(name) %}{{ label(name) }} {{ caller() }}

{% endmacro %}

{% macro section(name) %}

{% if in_block %}
### {{ name }}
{% else %}
::: stock-card-section
{{ name }}
:::
{% endif %}

{% endmacro %}

{# Prose whose first line may run on from a name. A line that starts like "Bite. " has one of its own. #}
{% macro prose(words, style=run_in_style, is_named=false) -%}
{% set text = (words if words is string else words|join("\n\n"))|trim|replace(" ft.", "\u00a0ft.")|replace("DC ", "DC\u00a0")|replace("AC ", "AC\u00a0") %}
{% set first = text.split("\n")[0] %}
{% set opens = first.startswith(("- ", "* ", "|", "#", "<ul", "<ol", "<table", "<p")) %}
{% if opens or "**" in text or "<" in text or "\n|" in text or "\n- " in text or "\n* " in text or "\n1. " in text %}
{% set rest = text[first|length:] if is_named and not opens else text %}
{{ first|markdown if is_named and not opens }}

{# Among hyphens, a star is a footnote's. #}
{{ (rest|replace("\n* ", "\n\n\\* ") if "\n- " in rest else rest)|replace("|\n\n|", "|\n|")|trim|markdown }}

{% else %}
{% for line in text.splitlines() if line.strip() %}
{% set sentence, label = line.split(". ")[0] ~ ".", line.split(": ")[0] ~ ":" %}
{% set lead = sentence if sentence|length < label|length else label %}
{% set name = lead.split(" (")[0].split() %}
{% set is_lead = lead|length < [line|length, 60]|min and 0 < name|length <= 5 and name[0][0] is upper and name[-1][0] is upper and "*" not in lead %}
{% set is_inner = is_named and loop.first %}
{% if is_lead and (not is_inner or lead.endswith("Attack:")) %}<span style="{{ 'em' if is_inner else style }}">{{ lead }}</span>{% set line = line[lead|length:] %} {% endif %}{{ (line if "*" in line else line|replace(". Hit: ", ". *Hit:* "))|trim|markdown }}

{% endfor %}
{% endif %}
{% endmacro %}

{% macro run_in(name, words) %}
<span style="{{ run_in_style }}">{{ name }}{{ "." if not (name|string).endswith((".", ":", "!", "?")) }}</span> {{ prose(words, "em", true) }}

{% endmacro %}

{# In brackets, how often an action can be used. #}
{% macro usage(use) %}
{%- if use is string %}({{ use }})
{%- elif use.type|default("") == "per day" and use.times is defined %}{{ stock_say("({times}/Day)", times=use.times) }}
{%- elif use.min_value is defined %}{% set roll %}{{ use.min_value }}{{ "–6" if use.min_value < 6 }}{% endset %}{{ stock_say("(Recharge {roll})", roll=roll) }}
{%- elif use.rest_types is defined %}
{%- set rests = use.rest_types|map("capitalize")|join(" or ") %}
{{- stock_say("(Recharges after a Short Rest)") if rests == "Short" else stock_say("(Recharges after a Long Rest)") if rests == "Long"
    else stock_say("(Recharges after a Short or Long Rest)") if rests == "Short or Long" else stock_say("(Recharges after a {kind} Rest)", kind=rests) }}
{%- else %}({{ brief(use, "usage") }}){% endif -%}
{% endmacro %}

{# Traits or actions: records with names, a mapping, or lines that start like "Bite. ". #}
{% macro abilities(entry, repeated) %}
{% set value = entry.value %}
{% if value is string %}
{{ prose(value) }}
{% else %}
{% set is_mapping = value[0] is undefined %}
{% for item in ([value] if is_mapping and value.name is defined else value) if item|string|trim %}
{% if is_mapping and value.name is undefined %}
{{ run_in(item, value[item] if value[item] is string or value[item][0] is defined else value[item]|string) }}
{% elif item is string %}
{{ prose(item) }}
{% elif item.name is defined %}
{% set key = ["desc", "description", "text", "effect", "entries"]|select("in", item)|first|default("") %}
{% set more = item|items|rejectattr(0, "in", ["name", "Name", "usage", key, key|capitalize])|list %}
<span style="{{ run_in_style }}">{{ item.name }}{% if item.usage|default("")|string %} {{ usage(item.usage) }}{% endif %}{{ "." if item.usage is defined or not (item.name|string).endswith((".", ":", "!")) }}</span> {{ prose(item[key], "em", true) if key }}
{% for label, fact in more if fact|string %}
{% if label|lower in ids %}{{ stock_leave_off(label) }}
{% elif key and label|lower in repeated %}{{ stock_leave_off(entry.key, label) }}
{% else %}<span style="card-term">{{ label|replace("_", " ")|capitalize }}</span> {{ brief(fact, entry.key ~ "." ~ label) }}
{% endif %}
{% endfor %}

{% else %}
{{ brief(item, entry.key) }}

{% endif %}
{% endfor %}
{% endif %}
{% endmacro %}

{# The columns that the face does not know: the short ones as details, or else the long ones. #}
{% macro others(entries, long, repeated=[], within=[]) %}
{% set tiny = namespace(entries=[]) %}
{% for entry in entries if entry.part not in ["title", "count", "back", "flavour", "focus", "zoom"] %}
{% set is_data = entry.key in repeated and entry.value is not string %}
{% if entry.part == "art" and (face.has_art or "." in entry.value|string and not is_address(entry.value)) %}
{% elif is_data or entry.part != "footer" and (entry.is_minor or is_address(entry.value)) %}
{{ stock_leave_off(entry.key) }}
{% else %}
{% set is_listed = entry.value is not string and entry.value[0] is defined and entry.value[0] is not string and ["desc", "description", "text"]|select("in", entry.value[0])|list %}
{% set is_long = is_listed or entry.value is string and (entry.value|length > 110 or "\n" in entry.value) %}
{% if is_long and long %}
{{ section(entry.caption|capitalize) }}
{{ abilities(entry, within) }}
{% elif not long and entry.value is string and entry.value|length < 9 and entry.caption|length < 16 %}
{% set tiny.entries = tiny.entries + [entry] %}
{% elif not is_long and not long %}
{% call detail(entry.caption|capitalize) %}{{ brief(entry.value, entry.key) }}{% endcall %}
{% endif %}
{% endif %}
{% endfor %}

{% for entry in tiny.entries %}{{ label(entry.caption|capitalize|replace(" ", "\u00a0")) }}&nbsp;{{ entry.value|replace(" ", "\u00a0") }}{{ "\u00a0 " if not loop.last }}{% endfor %}


{% endmacro %}
