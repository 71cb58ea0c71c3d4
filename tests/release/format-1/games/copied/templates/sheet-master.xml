{# What lies behind each page of a sheet that flows: one line at the foot. #}
<page padding="0">
  {% block ground %}{% endblock %}
  {% block foot %}
  <row style="footer" x="{{ margin.left }}mm" right="{{ margin.right }}mm"
       bottom="{{ [margin.bottom - 7, 7]|max }}mm" gap="6mm" align="spread" valign="bottom">
    <text>{{ game.title }} · {{ title }} · {{ folio }}</text>
    <text align="right">{{ game.short_credit }}</text>
  </row>
  {% endblock %}
</page>
