{# Roll tables from data. `table` writes a `::: roll` box, which numbers the entries. #}

{% macro table(entries, die="", title="", columns=[], weight="weight", fold="") -%}
{% set given = entries %}
{% set entries = "" if given is undefined or given is none or given is string or given is number else given|where %}
{# A mapping of rows gives its rows, but any other would give only its keys. #}
{% if entries is string or (entries and entries[0] is string and entries[0] in given and given[0] is undefined) %}
{{ raise_error("a roll table is made from a list", "give it a list of entries, or the rows of a table that the game has") }}
{% endif %}
{% set die = stock_say("d", sense="die", otherwise="d") ~ die if (die|string).isdigit() else die %}
{% if die and not (die|string)[-1].isdigit() and (die|string)[-1] != "%" %}
{{ raise_error("`" ~ die ~ "` is not a die", 'write one like "d20", "2d6" or "d66", and give a title as title="…"', die) }}
{% endif %}
{% set odds = (weight or "")|lower %}
{% set found = namespace(keys=[], is_weighted=false) %}
{% for row in entries if row is not string and row is not number %}
{% if row[0] is defined %}{{ raise_error("this entry is a list", "give each entry as text, or as a row with named columns", row) }}{% endif %}
{% for key in row %}
{% if key|lower == odds %}{% set found.is_weighted = true %}
{% elif key not in found.keys %}{% set found.keys = found.keys + [key] %}{% endif %}
{% endfor %}
{% endfor %}
{% if odds and odds != "weight" and not found.is_weighted %}
{{ raise_error("no entry has the column `" ~ weight ~ "`", "name the column of weights, or write weight=none") }}
{% endif %}
{% set keys = (columns.split(",")|map("trim")|list if columns is string else columns) or found.keys %}
{% for key in columns and keys if not entries|reject("string")|selectattr(key, "defined")|list %}
{{ raise_error("no entry has the column `" ~ key ~ "`", "choose from " ~ found.keys|join(", ")) }}
{% endfor %}

::: stock-roll {{ with_place(die or " ") }} {{ title|markdown }}{% if fold %} {fold={{ with_place(fold) }}}{% endif +%}
{% if keys|length > 1 %}
|{% for key in keys %} {{ key|replace("_", " ")|capitalize }} |{% endfor +%}
|{% for key in keys %} --- |{% endfor +%}
{% endif %}
{% for row in entries %}
{% set is_row = row is not string and row is not number %}
{% if keys|length > 1 %}|{% else %}-{% endif %} {{ (row[keys[0]]|default("") if is_row else row)|markdown }}
{%- if is_row %} (x{{ (row[weight]|default(1) or 1) if found.is_weighted else 1 }}){% endif %}
{%- for key in keys[1:] %} | {{ (row[key]|default("") if is_row else "")|markdown }}{% endfor +%}
{% endfor %}
:::

{% endmacro %}
