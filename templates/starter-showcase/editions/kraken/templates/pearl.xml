<card fill="radial(circle at 40% 30%, accent 80%, accent at 40%, accent 50% black)" colour="white">
  <box style="edged" shape="round" margin="1.8mm"/>
  <stack margin="3.3mm">
    <text style="caps" along="top" size="6.5pt" tracking="0.2em">{{ card.name }}</text>
    <text style="caps" along="bottom" size="6.5pt" tracking="0.2em">2 glory</text>
  </stack>
  <box style="lifted" shape="round" width="11mm" height="11mm" x="50%" y="50%" anchor="center"
       fill="radial(circle at 35% 28%, white, #f3ecf2 at 30%, #b9c9d9 at 65%, #7f7aa6)"/>
</card>
