"use strict";
{% for name in ["dom", "schema", "store", "fractions", "volley", "energy_sums", "card", "zoom", "keyboard",
                "damage_panel", "energy_panel", "log_panel", "battle_file", "main"] %}
{% include name ~ ".js" %}

{% endfor %}
