{% extends "stock/box-panel" %}
{% block face %}{{ super() }}<text size="6pt" x="3mm" y="2mm" width="fit" fill="white" colour="black">+face is_face={{ is_face }}</text>{% endblock %}
{% block edge %}<text size="6pt" valign="middle">+edge {{ panel }}</text>{% endblock %}
