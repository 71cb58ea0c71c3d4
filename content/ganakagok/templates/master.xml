{% extends "book-master.xml" %}
{% block foot %}
<row x="{{ margin.left }}mm" right="{{ margin.right }}mm" bottom="{{ [9, safe_edge]|max }}mm" valign="middle" gap="2mm">
  {% if side == "right" %}<rule grow="1" stroke-width="0.5pt"/><icon name="spark" size="3mm" colour="deep"/>{% endif %}
  <text style="folio">{{ folio }}</text>
  {% if side == "left" %}<icon name="spark" size="3mm" colour="deep"/><rule grow="1" stroke-width="0.5pt"/>{% endif %}
</row>
{% endblock %}
