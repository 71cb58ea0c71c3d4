{# The map with each room's key on it. The players' copy is the same picture, without them. #}
{% macro keyed_map(rooms) %}
<page padding="12mm">
  <stack width="108mm" height="153mm" x="50%" y="50%" anchor="center" alt="A plan of the barrow, with its {{ rooms|length }} rooms numbered">
    <art slot="map"/>
    {% for room in rooms %}
    <text style="map-key" x="{{ room.x }}" y="{{ room.y }}" anchor="center">{{ room.key }}</text>
    {% endfor %}
  </stack>
</page>
{% endmacro %}
