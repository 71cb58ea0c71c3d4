{% macro badge(value) %}<text width="7mm" height="7mm" shape="round" fill="accent" colour="white" align="center" valign="middle">{{ value }}</text>{% endmacro %}
