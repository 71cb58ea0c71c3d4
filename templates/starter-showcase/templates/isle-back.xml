<card fill="night">
  <art slot="fog" alt="Fog"/>
  <box style="edged" shape="{{ shape }} inset 1.8mm"/>
</card>
