{# The index. It is given `entries`, each with a term, its first letter and its pages. #}
<text style="index" columns="{{ 2 if columns == 1 else 1 }}" gap="6mm">
  {% for entry in entries %}
  {% if loop.changed(entry.letter) %}

  {{ entry.letter }}
  {% endif %}
  : {{ entry.term|capitalize }},&nbsp;{{ entry.pages }}
  {% endfor %}
</text>
