{# Each panel of a tuck box in turn. `panel` is front, back, side, top or bottom. #}
{% set is_face = panel in ("front", "back") %}
<card fill="accent" colour="paper" align="center" padding="{{ '7mm 5mm' if is_face else '0.6mm 4mm' }}">
  {% if is_face %}
  {% block face %}
  <column gap="3mm" padding-top="4mm">
    <text font="display" weight="bold" size="{{ width / 4 }}pt" leading="1.05" height="{{ height / 5 }}mm"
          valign="middle" fit="shrink" balance="true">{{ game.title }}</text>
    <art slot="{{ art|default(game.title) }}" grow="1" stroke="paper" stroke-width="0.8pt" radius="2mm"/>
    <text lines="2" fit="shrink">{{ deck if panel == "front" else game.subtitle or deck }} · {{ stock_say("{count} card", "{count} cards", count=cards) }}</text>
  </column>
  {% endblock %}
  {% else %}
  {% block edge %}
  <text font="display" weight="bold" size="{{ [height * 1.5, 14]|min }}pt" leading="1" min-size="6pt" valign="middle"
        fit="shrink">{{ game.title if panel == "side" else deck }}</text>
  {% endblock %}
  {% endif %}
</card>
