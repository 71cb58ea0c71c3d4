{# What lies behind each page of a book: a running head and a folio. #}
{# How far they are from the edge: inside a print shop's safe zone, if the margin has room. #}
{% set safe_edge = safe_inset|default(0) %}
{% set head_inset = [margin.top - 10, 7, [safe_edge, margin.top - 4.5]|min if safe_edge > 7 else 0]|max %}
{% set foot_inset = [margin.bottom - 10, 7, [safe_edge, margin.bottom - 4.5]|min if safe_edge > 7 else 0]|max %}
<page padding="0">
  {% block ground %}{% endblock %}
  {% if not is_bare|default(false) %}
  {% block head %}
  {% if not opens_chapter %}
  <text style="running-head" x="{{ margin.left }}mm" right="{{ margin.right }}mm"
        y="{{ head_inset }}mm" align="{{ side }}" lines="1" fit="shrink" min-size="5pt">
    {{ game.title if side == "left" else running_head }}
  </text>
  {% endif %}
  {% endblock %}
  {% block foot %}
  <text style="folio" x="{{ margin.left }}mm" right="{{ margin.right }}mm"
        bottom="{{ foot_inset }}mm" align="{{ side }}">{{ folio }}</text>
  {% endblock %}
  {% endif %}
</page>
