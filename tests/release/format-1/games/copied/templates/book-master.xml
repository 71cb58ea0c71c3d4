{# What lies behind each page of a book: a running head and a folio. #}
<page padding="0">
  {% block ground %}{% endblock %}
  {% block head %}
  {% if not opens_chapter %}
  <text style="running-head" x="{{ margin.left }}mm" right="{{ margin.right }}mm"
        y="{{ [margin.top - 10, 7]|max }}mm" align="{{ side }}" lines="1" fit="shrink" min-size="5pt">
    {{ game.title if side == "left" else running_head }}
  </text>
  {% endif %}
  {% endblock %}
  {% block foot %}
  <text style="folio" x="{{ margin.left }}mm" right="{{ margin.right }}mm"
        bottom="{{ [margin.bottom - 10, 7]|max }}mm" align="{{ side }}">{{ folio }}</text>
  {% endblock %}
</page>
