{# A white back, which spares ink and hides a printer's drift. #}
{% set words = label|default(game.title)|string %}
<card style="card-back card-back-plain" size="{{ [width, height]|min * 0.05 }}mm">
  <column align="center" valign="middle" gap="1.2em">
    {% block title %}
    <path style="stock-ornament" d=""/>
    <text style="card-back-name" lines="{{ (words|length / 20)|int + 3 }}" fit="shrink">{{ words }}</text>
    <path style="stock-ornament" d="" flip="down"/>
    {% endblock %}
  </column>
  {% block overlay %}{% endblock %}
</card>
