{% extends "stock/mat" %}
{% block ground %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+ground</text>{% endblock %}
{% block banner %}{{ super() }}<text size="6pt" padding="0.5mm 3mm">+banner grid={{ grid }} stated={{ stated }} unit={{ unit }} cell={{ cell|round(2) }} room={{ room.x|round|int }} across={{ across|round(2) }} down={{ down|round(2) }} size={{ size.x|round|int }}</text>{% endblock %}
{% block grid %}{{ super() }}<text size="6pt" x="3mm" y="3mm" width="fit" fill="white" colour="black">+grid</text>{% endblock %}
{% block overlay %}{{ super() }}<text size="6pt" x="3mm" y="12mm" width="fit" fill="white" colour="black">+overlay</text>{% endblock %}
