{# What several faces share. #}

{# A metal frame in the row's colour, with a black border round it. #}
{% macro frame(foot="2.6mm") %}
<stack x="2.6mm" y="2.6mm" right="2.6mm" bottom="{{ foot }}" radius="2mm 2mm 5mm 5mm" clip="true"
       fill="linear(160deg, accent 75%, accent at 30%, accent 55% black)">
  <image src="scales" fit="tile" tile-size="5mm" opacity="0.5" blend="overlay" alt="none"/>
</stack>
{% endmacro %}

{# A number on the sign of glory. #}
{% macro glory(points) %}<span over="glory" fill="lamplight" colour="ink" font="body" weight="bold">{{ points }}</span>{% endmacro %}
