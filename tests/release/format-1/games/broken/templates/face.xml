<card padding="6mm">
  <text height="6mm">{{ card.text }}</text>
</card>
