<page fill="sea" padding="20mm"><text colour="white" size="24pt" align="center" valign="middle">{{ game.title }}<br>{{ motto }}</text></page>
