<card fill="linear(accent 70%, accent at 45%, accent 55% black)">
  <box style="edged" shape="{{ shape }} inset 1.1mm"/>
  <icon name="{{ card.element.icon }}" size="6mm" x="50%" y="66%" anchor="center" colour="white" shadow="0 0.5pt 1pt black"/>
</card>
