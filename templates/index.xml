{# The index. It is given `index_lines`, each with a name, a level from 1 to 3, its first letter and its
   pages, an id if another points to it, and the entries to `see`. `entries` is the same without levels. #}
{% macro line(entry, name) -%}
{% if entry.id %}<a id="{{ entry.id }}"></a>{% endif -%}
<span style="stock-index-name">{{ name }}</span><span style="stock-index-continued"> {{ entry.continued }}</span>
{%- if entry.pages %}{{ stock_comma }}&nbsp;{{ entry.pages }}{% endif -%}
{% if entry.see %}{{ stock_semicolon if entry.pages else stock_comma }} <em>{{ entry.see_words }}</em> {% endif -%}
{% for other in entry.see -%}
{% if other.id %}[{{ other.name }}](#{{ other.id }}){% else %}{{ other.name }}{% endif %}{{ "" if loop.last else stock_semicolon ~ " " }}
{%- endfor -%}
{%- endmacro %}
<text style="index stock-index" columns="{{ 2 if columns == 1 else 1 }}" gap="6mm">
  {% for entry in index_lines %}
  {% if loop.changed(entry.letter) %}

  {{ entry.letter }}
  {% endif %}
  {% if entry.level == 1 %}
  : {{ line(entry, entry.name|capitalize) }}
  {% elif entry.level == 2 %}
    - {{ line(entry, entry.name) }}
  {% else %}
      - {{ line(entry, entry.name) }}
  {% endif %}
  {% endfor %}
</text>
