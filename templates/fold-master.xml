{# What lies behind each panel of a folded piece: a zine's folio, or the label of a screen's panel. #}
<page padding="0">
  {% block ground %}{% endblock %}
  {% block head %}
  {% if fold|default("") == "screen" %}
  <row style="stock-screen-head" x="{{ margin.left }}mm" right="{{ margin.right }}mm" y="{{ [margin.top - 9.5, safe_inset]|max }}mm">
    <text grow="1" lines="1" fit="shrink" min-size="6pt">{{ game.title }}{% if name != game.title %} · {{ name }}{% endif %}</text>
    <text width="20mm" align="right">{{ folio }} / {{ panels }}</text>
  </row>
  {% endif %}
  {% endblock %}
  {% block foot %}
  {% if fold|default("") == "zine" %}
  <text style="folio" size="7.5pt" leading="1" x="{{ margin.left }}mm" right="{{ margin.right }}mm"
        bottom="{{ safe_inset + 0.4 }}mm" align="{{ side }}">{{ folio }}</text>
  {% endif %}
  {% endblock %}
</page>
