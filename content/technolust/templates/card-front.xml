{% import "parts.xml" as parts %}
{% set suit = card.suit %}
{% set rank = card.rank %}
{# The suit's product stands in the rank's scene, unless there is a file like art/ace-of-spades.png. #}
{% set own = rank.name ~ " of " ~ suit.name %}
{% macro corner() %}
<text style="title" size="19pt" leading="1" tracking="-0.04em" align="center" underline="{{ rank.name in ['Six', 'Nine'] }}">{{ rank.index }}</text>
<icon name="{{ suit.id }}" size="6mm"/>
{% endmacro %}
{% macro reading(icon, label, words) %}
<row gap="1.5mm" valign="middle">
  <icon name="{{ icon }}" size="3.6mm"/>
  <column grow="1">
    <text style="label" size="6.5pt" colour="muted">{{ label }}</text>
    <text size="9pt" leading="1.02">{{ words }}</text>
  </column>
</row>
{% endmacro %}
<card>
  <column x="3.3mm" y="4mm" width="9mm" height="14mm" gap="0.8mm" align="center">{{ corner() }}</column>
  <column right="3.3mm" bottom="4mm" width="9mm" height="14mm" gap="0.8mm" align="center" rotate="180">{{ corner() }}</column>
  <stack style="frame" radius="2.5mm" clip="true" x="14mm" y="4mm" right="4mm" height="35mm" alt="{{ suit.product }}: {{ rank.motif|join(', ')|lower }}">
    {% if has_art(own) %}
    <art slot="{{ own }}" alt="none"/>
    {% else %}
    <image src="scene-{{ rank.id }}" fit="cover"/>
    {% for figure in (data.scenes|find(rank.id)).figures %}
    <image src="{{ suit.id }}-product" x="{{ figure.x }}%" y="{{ figure.y }}%" anchor="center" width="{{ figure.width }}%"
           rotate="{{ figure.turn|default('') }}" flip="{{ figure.flip|default('') }}"/>
    {% endfor %}
    {% endif %}
  </stack>
  <image src="barcode" fit="stretch" x="4.6mm" y="20.5mm" width="4mm" height="18.5mm" rotate="90" alt="A barcode"/>
  <text style="label" size="6pt" x="9.2mm" y="20.5mm" width="2.6mm" height="18.5mm" rotate="270" tracking="0.02em">{{ suit.name }} · {{ "%02d"|format(index) }}</text>
  <row style="plate" x="4mm" y="40.5mm" right="4mm" height="13mm" padding="1.5mm 2mm" gap="2mm" valign="middle">
    <image src="rank-{{ rank.id }}" width="9.5mm" height="9.5mm" colour="accent" alt="The sign of the {{ rank.name }}"/>
    <text style="title" size="10pt" grow="1" leading="1.1" case="none">{% for word in rank.motif %}{{ word }}{% if not loop.last %},<br>{% endif %}{% endfor %}</text>
    <column width="11mm" align="right" gap="0.4mm" colour="accent">
      <text style="label" size="6pt">Value</text>
      <text style="title" size="{{ 8.5 if rank.high else 15 }}pt" leading="1">{{ parts.worth(rank) }}</text>
    </column>
  </row>
  <column x="4.5mm" y="55.5mm" width="46mm" height="28.5mm" valign="spread">
    {{ reading("dream", "Dream or Nightmare", suit.dream) }}
    {{ reading("base", "Base", suit.base) }}
    {{ reading("mod", "Mod", suit.mod) }}
  </column>
</card>
