<card fill="radial(accent 72%, accent at 60%, accent 65% black)">
  <box style="edged" margin="1.3mm" radius="2mm" corner="scoop"/>
  <icon name="{{ card.icon }}" size="12mm" x="50%" y="50%" anchor="center" colour="foil" shadow="0 0.6pt 1.5pt black" alt="{{ card.name }}"/>
</card>
