{# Macros for `card-spell` and `card-creature`. An entry is a column: `key`, `caption`, `value`, `lines`. #}
{% set ids = ["index", "slug", "key", "url", "id"] %}

{# It prints something if so. #}
{% macro is_address(value) %}{% if (value|string).startswith(("/", "http://", "https://")) and " " not in value|string %}yes{% endif %}{% endmacro %}

{# A value in a few words. Of a record that has a name, that is all. #}
{% macro brief(value, key) -%}
{% if value is string %}{{ value }}
{%- elif "name" in value and value.name is defined -%}
  {{ value.name }}
  {%- for label, item in value|items if label|lower != "name" and item|string -%}
    {% if label|lower in ids %}{{ stock_leave_off(key, label) }}{% else %} ({{ label|replace("_", " ") }} {{ brief(item, key ~ "." ~ label) }}){% endif %}
  {%- endfor %}
{%- elif value|first is defined and value[0] is defined and value|first == value[0] -%}
  {% set joint = "; " if value|select("string")|join|replace(", ", "")|length < value|select("string")|join|length else ", " %}
  {%- for item in value %}{{ brief(item, key) }}{{ joint if not loop.last }}{% endfor %}
{%- else -%}
  {% for label, item in value|items if item|string and item != "false" %}{{ ", " if not loop.first }}
  {%- if label|lower != "walk" %}{{ label|replace("_", " ") }}{{ " " if item != "true" }}{% endif %}{{ brief(item, key ~ "." ~ label) if item != "true" }}{% endfor %}
{%- endif %}
{%- endmacro %}

{% macro detail(name) %}<span style="card-detail-name">{{ name }}</span> {{ caller() }}

{% endmacro %}

{% macro section(name) %}

::: card-section
{{ name }}
:::

{% endmacro %}

{# Prose under a name, which runs in to its first line. #}
{% macro run_in(name, words) %}
{% set text = words if words is string else words|join("\n\n") %}
{% set first = text.strip().split("\n")[0] %}
{% set is_block = first.startswith(("- ", "* ", "|", "#", "<ul", "<ol", "<table", "<p")) %}
{% set rest = text if is_block else text.strip()[first|length:] %}
{% if name|string %}<span style="card-run-in">{{ name }}{{ "." if (name|string)[-1] not in ".:!?" }}</span> {% endif %}{{ (first if rest else text)|markdown if not is_block }}

{% if rest %}{{ rest|replace("|\n\n|", "|\n|")|markdown }}{% endif %}


{% endmacro %}

{% macro usage(use) %}
{%- if use is string %}{{ use }}
{%- elif use.type|default("") == "per day" and use.times is defined %}{{ use.times }}/Day
{%- elif use.min_value is defined %}Recharge {{ use.min_value }}{{ "–6" if use.min_value < 6 }}
{%- elif use.rest_types is defined %}Recharges after a {{ use.rest_types|map("capitalize")|join(" or ") }} Rest
{%- else %}{{ brief(use, "usage") }}{% endif -%}
{% endmacro %}

{# Traits or actions: records with names, a mapping, or lines that start like "Bite. ". #}
{% macro abilities(entry, repeated) %}
{% set value = entry.value %}
{% if value is string and ("**" in value or "<" in value or "|" in value or "\n- " in value or value.startswith("- ")) %}
{{ value|markdown }}

{% else %}
{% set is_mapping = value is not string and value[0] is undefined %}
{% for item in (value.splitlines() if value is string else [value] if is_mapping and value.name is defined else value) if item|string|trim %}
{% if is_mapping and value.name is undefined %}
{{ run_in(item, value[item] if value[item] is string else value[item]|string) }}
{% elif item is string %}
{% set lead = item.split(". ")[0] if (item.split(". ")[0]|length < item.split(": ")[0]|length) else item.split(": ")[0] ~ ":" %}
{% set words = lead.split(" (")[0].split() %}
{% if lead|length < item|length and 0 < words|length <= 4 and lead|length < 60 and words[-1][0] is upper %}
{{ run_in(lead, item[lead|length + 1:]) }}
{% else %}
{{ item|markdown }}

{% endif %}
{% elif item.name is defined %}
{% set key = ["desc", "description", "text", "effect", "entries"]|select("in", item)|first|default("") %}
{% set text = item[key] if key and item[key] is string else item[key]|join("\n\n") if key else "" %}
{% set first = text.strip().split("\n")[0] %}
<span style="card-run-in">{{ item.name }}{% if item.usage|default("")|string %} ({{ usage(item.usage) }}){% endif %}{{ "." if item.usage is defined or not item.name.endswith((".", ":", "!")) }}</span> {{ (text if first == text else first)|markdown }}
{%- for label, more in item|items if label|lower not in ["name", "usage", key] and more|string %}
{%- if label|lower in ids or text and label|lower in repeated %}{{ stock_leave_off(entry.key, label) }}{% else %} <span style="card-term">{{ label|replace("_", " ")|capitalize }}</span> {{ brief(more, entry.key ~ "." ~ label) }}{% endif %}
{%- endfor %}


{{ text.strip()[first|length:]|replace("|\n\n|", "|\n|")|markdown }}

{% else %}
{{ brief(item, entry.key) }}

{% endif %}
{% endfor %}
{% endif %}
{% endmacro %}

{# The columns that the face does not know: the short ones as details, or else the long ones. #}
{% macro others(entries, long, repeated=[], within=[]) %}
{% for entry in entries if entry.part not in ["title", "count", "back", "flavour"] %}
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
{% elif not is_long and not long %}
{% call detail(entry.caption|capitalize) %}{{ brief(entry.value, entry.key) }}{% endcall %}
{% endif %}
{% endif %}
{% endfor %}
{% endmacro %}
