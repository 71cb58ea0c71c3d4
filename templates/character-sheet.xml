{# A sheet to fill in, by pencil or on screen. The component's `values` replace any of these defaults.
   With `data`, each row fills a sheet from the columns that match its labels. #}
{% import "stock/ornaments" as ornaments %}
{% set small = width * height < 40000 %}
{% set details = details if details is defined else [stock_say("Name"), stock_say("Player"), stock_say("Calling"), stock_say("Home")] %}
{% set stats = stats if stats is defined else [stock_say("Might"), stock_say("Grace"), stock_say("Wits"), stock_say("Heart"), stock_say("Lore"), stock_say("Luck")] %}
{% set tracks = tracks if tracks is defined else {stock_say("Health"): 10, stock_say("Experience"): 10} %}
{% set sections = sections if sections is defined else [stock_say("Skills"), stock_say("Gear")] + ([] if small else [stock_say("Bonds"), stock_say("Notes")]) %}
{% set portrait = portrait if portrait is defined else stock_say("Portrait") %}
{% set is_filled = stock_cell is defined %}
{% set gap = "3mm" if small else "5mm" %}
<page padding="{{ '9mm 9mm 13mm' if small else '12mm 13mm 15mm' }}">
  <column gap="{{ gap }}">
    {% block banner %}{{ ornaments.banner(title, game.title) }}{% endblock %}
    <row gap="{{ gap }}">
      <column grow="1" gap="{{ gap }}" valign="spread">
        {% block details %}
        {% if details %}
        <grid columns="{{ 1 if small and height > width else 2 }}" gap="{{ '0.5mm' if small else '2.5mm' }}">
          {% for name in details %}
          <row gap="2mm" valign="bottom">
            <text style="stock-label">{{ name }}</text>
            <field name="{{ name }}" value="{{ stock_cell(name) if is_filled }}" grow="1"/>
          </row>
          {% endfor %}
        </grid>
        {% endif %}
        {% endblock %}
        {% block tracks %}
        {% if tracks %}
        <grid columns="auto 1fr" gap="{{ '2mm' if small else '4mm' }}" valign="middle">
          {% for name, boxes in tracks|items %}
          <text style="stock-label">{{ name }}</text>
          <grid columns="10" gap="0.8mm">
            {% for is_ticked in (stock_track(name, range(boxes)|length) if is_filled else [false] * range(boxes)|length) %}
            <tick style="stock-tick" name="{{ name }} {{ loop.index }}" ticked="{{ is_ticked }}" width="{{ 4 if small else 5.5 }}mm" height="{{ 4 if small else 5.5 }}mm"/>
            {% endfor %}
          </grid>
          {% endfor %}
        </grid>
        {% endif %}
        {% endblock %}
      </column>
      {% block portrait %}
      {% set picture = stock_cell([portrait, "portrait", "art", "image", "picture"]) if is_filled and portrait %}
      {% if picture %}
      <stack style="stock-box" width="24%" min-height="{{ 30 if small else 48 }}mm">
        <art slot="{{ picture }}" x="0" y="0" width="100%" height="100%" alt="{{ portrait }}: {{ row.name|default(picture) }}"/>
      </stack>
      {% elif portrait %}
      <stack style="stock-box" width="24%" min-height="{{ 30 if small else 48 }}mm" valign="bottom" padding="1.5mm">
        <text style="stock-label" align="center">{{ portrait }}</text>
      </stack>
      {% endif %}
      {% endblock %}
    </row>
    {% block stats %}
    {% if stats %}
    <grid columns="{{ (stats|length / (stats|length / (6 if small else 8))|round(0, 'ceil'))|round(0, 'ceil') }}" gap="{{ '2mm' if small else gap }}">
      {% for name in stats %}
      <column style="stock-box">
        <text style="stock-tab" lines="1" fit="shrink">{{ name }}</text>
        <field name="{{ name }}" value="{{ stock_cell(name) if is_filled }}" height="{{ 11 if small else 17 }}mm" lines="1" stroke="none" align="center"/>
      </column>
      {% endfor %}
    </grid>
    {% endif %}
    {% endblock %}
    {% block sections %}
    {% for pair in (sections or [])|batch(2) %}
    <row grow="1" gap="{{ gap }}">
      {% for name in pair %}
      <column style="stock-box" grow="1">
        <text style="stock-tab" align="left">{{ name }}</text>
        <field name="{{ name }}" value="{{ stock_cell(name, "\n") if is_filled }}" grow="1" margin="0 3mm 4mm"/>
      </column>
      {% endfor %}
    </row>
    {% endfor %}
    {% endblock %}
    {% block reminder %}
    {% if reminder|default("") %}<text style="stock-note">{{ reminder|markdown }}</text>{% endif %}
    {% endblock %}
  </column>
  <text style="footer" x="13mm" right="13mm" bottom="7.5mm" align="center">{{ game.short_credit }}</text>
</page>
