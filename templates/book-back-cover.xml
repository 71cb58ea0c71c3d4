{# The back of `book-cover`. It shows the value `blurb`, and keeps its foot clear for a barcode. #}
{% import "stock/ornaments" as ornaments %}
{% set short = [width, height]|min %}
{% set words = blurb|default("") %}
<page style="cover-page" size="{{ short * 0.03 }}mm">
  <stack style="cover-field">
    {% block ground %}{{ ornaments.pattern(width - 16, height - 16, short / 11) }}{% endblock %}
    <column style="cover-column" padding-bottom="{{ 39 if short > 100 else 4 }}mm" valign="middle">
      {% block blurb %}
      {% if words %}
      <column style="cover-plate">
        <text style="cover-title" size="{{ 1.6 if game.title|length < 40 else 1.2 }}em" fit="shrink">{{ game.title }}</text>
        <path style="stock-ornament cover-ornament" d=""/>
        <text style="stock-blurb" fit="shrink">{{ words|markdown }}</text>
      </column>
      {% else %}
      <column align="center" width="100%" optional="true">{{ ornaments.rosette([width * 0.36, height * 0.24]|min) }}</column>
      {% endif %}
      {% endblock %}
    </column>
  </stack>
</page>
