actions:
  - name: Soothe
    text: If the Kraken is on your space, pay {3} and take a pearl. Then put the Kraken back on the Lair.
