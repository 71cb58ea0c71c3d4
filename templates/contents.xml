{# The table of contents. It is given `headings`, each with a title, id, level and number. #}
{% for heading in headings %}
<row style="contents-{{ [heading.level, 3]|min }}" gap="0.5em" valign="bottom" href="#{{ heading.id }}"
     {%- if not loop.last and loop.nextitem.level > heading.level %} keep="next"{% endif %}>
  <text>{{ heading.title }}</text>
  <rule grow="1" height="0.6em" dash="0 3pt" stroke-width="0.8pt"/>
  <text features="lnum tnum" align="right">{{ page(heading.id) }}</text>
</row>
{% endfor %}
