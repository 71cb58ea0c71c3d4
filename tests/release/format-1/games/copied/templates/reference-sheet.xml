{# A master for a sheet that flows. The banner needs a top margin of 27mm; in less, the title is one line. #}
{% extends "stock/sheet-master" %}
{% import "stock/ornaments" as ornaments %}

{% block ground %}
{% if margin.top >= 27 %}
<stack x="{{ margin.left }}mm" right="{{ margin.right }}mm" y="{{ [margin.top - 21, 8]|max }}mm">
  {% block banner %}{{ ornaments.banner(title, game.title) }}{% endblock %}
</stack>
{% elif margin.top >= 12 %}
<text style="stock-heading" size="10pt" x="{{ margin.left }}mm" right="{{ margin.right }}mm"
      y="{{ [margin.top - 8.5, 6.4]|max }}mm" lines="1" fit="shrink">{{ title }}</text>
{% endif %}
{% endblock %}
