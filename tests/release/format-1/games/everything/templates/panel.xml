<card fill="accent"><text colour="white" size="7pt" align="center" valign="middle">{{ panel }}{% if panel == "front" %}: {{ deck }}, {{ cards }}, {{ motto }}{% endif %}</text></card>
