<card padding="6mm"><text>{{ card.name }}: {{ card.text }}</text></card>
