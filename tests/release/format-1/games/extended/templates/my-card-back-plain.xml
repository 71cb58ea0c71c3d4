{% extends "stock/card-back-plain" %}
{% block title %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+title words={{ words }}</text>{% endblock %}
{% block overlay %}{{ super() }}<text size="6pt" x="8mm" y="80mm" width="fit" fill="white" colour="black">+overlay</text>{% endblock %}
