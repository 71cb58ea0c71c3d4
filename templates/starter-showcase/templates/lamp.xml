{# A coin, with its words round the rim. Each player's first marks their score. #}
{% set is_marker = this_copy.number == 1 %}
<card fill="radial(circle at 40% 30%, accent 80%, accent at 40%, accent 50% black)" colour="white">
  <box style="edged" shape="round" margin="1.8mm"/>
  <stack margin="3.3mm">
    <text style="caps" along="top" size="6.5pt" tracking="0.2em">{{ card.element.name }}</text>
    <text style="caps" along="bottom" size="6.5pt" tracking="0.2em">{{ "Glory" if is_marker else "Lamp" }}</text>
  </stack>
  <icon name="{{ 'glory' if is_marker else 'lamp' }}" size="11mm" x="50%" y="50%" anchor="center" colour="foil" shadow="0 0.5pt 1.5pt black"/>
</card>
