<card fill="wash" padding="8mm"><text align="center" valign="middle">{{ card.name }} {{ card.share }}</text></card>
