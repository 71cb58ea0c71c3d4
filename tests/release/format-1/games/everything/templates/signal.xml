<card fill="wash" padding="6mm"><text align="center" valign="middle" size="8pt">{{ card.port.name }}<br>{{ card.tide.name }}</text></card>
