{% extends "book-master.xml" %}
{% block foot %}
<row x="{{ margin.left }}mm" right="{{ margin.right }}mm" bottom="{{ [9, safe_edge]|max }}mm" align="center" valign="middle" gap="2.5mm">
  <rule width="10mm"/>
  <text style="folio" font="display" colour="bronze">{{ folio }}</text>
  <rule width="10mm"/>
</row>
{% endblock %}
