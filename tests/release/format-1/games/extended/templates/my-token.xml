{% extends "stock/token" %}
{% block picture %}{{ super() }}<text size="6pt" x="17mm" y="3mm" width="fit" fill="white" colour="black">+picture</text>{% endblock %}
{% block body %}<text size="6pt" x="20%" right="20%" y="30%">+body short={{ short|round(2) }} ring={{ ring }} named={{ named }} icon={{ icon }} column={{ column }} parts={{ parts|length }} entries={{ entries|length }} words={{ words|length }}</text>{% endblock %}
{% block overlay %}<text size="6pt" x="20mm" y="41mm" width="fit" fill="white" colour="black">+overlay</text>{% endblock %}
