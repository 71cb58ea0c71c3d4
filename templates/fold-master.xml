{# What lies behind each panel of a folded piece: a folio if it needs one, or a screen's label. #}
{% set is_screen = fold|default("") == "screen" %}
{% set edge = safe_inset|default(6.35) + 0.4 %}
<page padding="0">
  {% block ground %}{% endblock %}
  {% block head %}
  {% if is_screen and margin.top >= edge + 6.5 %}
  <row style="stock-screen-head" x="{{ margin.left }}mm" right="{{ margin.right }}mm" y="{{ [margin.top - 9.5, edge]|max }}mm">
    <text grow="1" lines="1" fit="shrink" min-size="5pt">{{ game.title }}{% if cover_title != game.title %} · {{ cover_title }}{% endif %}</text>
    <text width="16mm" align="right">{{ folio }} / {{ panels }}</text>
  </row>
  {% elif is_screen %}
  <text style="footer" x="{{ margin.left }}mm" right="{{ margin.right }}mm" y="{{ edge }}mm" align="right">{{ folio }} / {{ panels }}</text>
  {% endif %}
  {% endblock %}
  {% block foot %}
  {% if is_screen and game.short_credit and margin.bottom >= edge + 3 %}
  <text style="footer" x="{{ margin.left }}mm" right="{{ margin.right }}mm" bottom="{{ edge }}mm"
        align="right" lines="1" fit="shrink" min-size="5pt">{{ game.short_credit }}</text>
  {% elif has_folios|default(false) and margin.bottom >= edge + 3 %}
  <text style="folio" size="7.5pt" leading="1" x="{{ margin.left }}mm" right="{{ margin.right }}mm"
        bottom="{{ edge }}mm" align="{{ side if fold == 'zine' else 'center' }}">{{ folio }}</text>
  {% endif %}
  {% endblock %}
</page>
