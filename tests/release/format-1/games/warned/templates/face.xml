<card padding="6mm">
  <text size="4pt">{{ card.name }}</text>
</card>
