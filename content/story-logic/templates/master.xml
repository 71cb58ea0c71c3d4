{% extends "book-master.xml" %}
{% block foot %}
<row x="{{ margin.left }}mm" right="{{ margin.right }}mm" bottom="{{ [8, safe_edge - 1.5]|max }}mm" align="{{ side }}" valign="middle">
  {% if side == "right" %}<rule width="12mm" height="2mm" stroke="red"/>{% endif %}
  <text style="node" accent="red" fill="none" stroke-width="0.5pt" width="6mm" height="6mm" size="9pt">{{ folio }}</text>
  {% if side == "left" %}<rule width="12mm" height="2mm" stroke="red"/>{% endif %}
</row>
{% endblock %}
