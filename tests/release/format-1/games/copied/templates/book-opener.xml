{# Heads a chapter, at the top of a page or in the middle. Authors often number their own. #}
<column style="opener-block">
  {% block number %}
  {% if chapter_label|default("") and chapter.number %}
  <text style="opener-number">{{ chapter_label }} {{ chapter.number }}</text>
  {% endif %}
  {% endblock %}
  {% block title %}
  <text style="opener-title" size="{{ 2 if chapter.title|length < 45 else 1.55 }}em">{{ chapter.title }}</text>
  {% endblock %}
  {% block ornament %}<path style="stock-ornament" d=""/>{% endblock %}
</column>
