{% extends "book-master.xml" %}
{% block head %}{% endblock %}
{% block foot %}
<row x="{{ margin.left }}mm" right="{{ margin.right }}mm" bottom="{{ [8.5, safe_edge - 0.5]|max }}mm" align="{{ side }}" valign="baseline" gap="3mm">
  {% if side == "left" %}<text style="folio">{{ folio }}</text>{% endif %}
  <text style="running-head" colour="moss">{% block words %}{{ game.title if side == "left" else running_head }}{% endblock %}</text>
  {% if side == "right" %}<text style="folio">{{ folio }}</text>{% endif %}
</row>
{% endblock %}
