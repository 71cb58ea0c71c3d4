{# A card's face. It is a macro so that the guide can show one with words typed in. #}
{% macro draw(suit, rank, typed) %}
  <image src="card-face" fit="stretch" radius="2mm" corner="cut" alt="The night sky above a shelf of ice"/>
  {% if rank.pips %}
  <path x="0mm" y="0mm" width="60mm" height="45mm" stroke="glacier" stroke-width="0.5pt"
        d="M{% for pip in rank.pips %} {{ pip[0] }} {{ pip[1] }}{% endfor %}"/>
  {% for pip in rank.pips %}
  <image src="suit-{{ suit.id }}" x="{{ pip[0] }}mm" y="{{ pip[1] }}mm" anchor="center"
         width="{{ rank.size }}mm" height="{{ rank.size }}mm" alt="{{ suit.emblem|capitalize }}"/>
  {% endfor %}
  {% else %}
  <image src="court-{{ rank.id }}" x="16mm" y="4mm" width="40mm" alt="{{ rank.emblem|capitalize }}"/>
  <image src="suit-{{ suit.id }}" x="44mm" y="4.6mm" width="13mm" alt="{{ suit.emblem|capitalize }}"/>
  {% endif %}

  <column x="4mm" y="4mm" width="9mm" align="center" gap="0.6mm">
    <text size="21pt" weight="bold" leading="1" features="lnum" colour="snow">{{ rank.index }}</text>
    <icon name="{{ suit.id }}" size="6mm" colour="accent"/>
  </column>

  <column x="6mm" right="6mm" y="50.2mm" bottom="4.4mm" align="center">
    <text style="label" size="11.5pt" leading="1" colour="indigo">{{ rank.name }} of {{ suit.name }}</text>
    {% if typed.name %}
    <text height="7.8mm" size="14pt" min-size="8pt" fit="shrink" leading="1" weight="bold" colour="indigo"
          valign="middle" stroke="rose" stroke-width="0.8pt" sides="bottom">{{ typed.name }}</text>
    {% else %}
    <stack height="8mm">
      <lines lines="1" spacing="8mm" stroke="indigo" stroke-width="0.6pt"/>
      <text style="label" x="0mm" bottom="0.3mm" size="9pt" weight="regular" align="left">Name</text>
    </stack>
    {% endif %}
    {% if typed.meaning %}
    <text grow="1" size="11pt" min-size="7pt" fit="shrink" leading="1.1" valign="middle" balance="true"
          padding-top="0.6mm">{{ typed.meaning|markdown }}</text>
    {% else %}
    <stack height="21mm">
      <lines lines="3" spacing="7mm"/>
      <text style="label" x="0mm" bottom="14.3mm" size="9pt" weight="regular" align="left">Meaning</text>
    </stack>
    {% endif %}
  </column>
{% endmacro %}
