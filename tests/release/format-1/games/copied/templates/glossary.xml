{# The game's keywords, each with its meaning. #}
<text style="glossary" align="left">
  {% for keyword in keywords|sort(attribute="name") if keyword.text %}
  {% if keyword.icon %}:{{ keyword.icon }}: {% endif %}<span style="keyword">{{ keyword.name|capitalize }}.</span> {{ keyword.text|markdown }}

  {% endfor %}
</text>
