{# Words only, set large when they are few. #}
{% extends "stock/card" %}
{% set pictured = false %}
