{% extends "book-master.xml" %}
{% block foot %}
{% set number %}<text style="title plate" radius="1.2mm" size="9pt" width="9mm" padding="1.2mm 0 0.7mm" align="center">{{ folio }}</text>{% endset %}
{% set bars %}<image src="barcode" fit="stretch" width="14mm" height="2.6mm"/>{% endset %}
<row x="{{ margin.left }}mm" right="{{ margin.right }}mm" bottom="{{ [8.5, safe_edge - 1]|max }}mm" valign="middle" gap="2mm">
  {{ number if side == "left" else bars }}
  <rule grow="1" stroke-width="0.4pt"/>
  {{ bars if side == "left" else number }}
</row>
{% endblock %}
