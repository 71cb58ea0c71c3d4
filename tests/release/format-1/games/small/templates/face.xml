<card padding="6mm"><text>{{ card.name }}</text></card>
