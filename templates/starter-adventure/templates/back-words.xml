<page padding="22mm">
  <column gap="6mm" padding-top="16mm">
    <text style="gilt" size="17pt">The honey has never been better</text>
    <text style="blurb" size="12pt" leading="1.4">
      The bees of Nether Skep have moved into a tomb, the beekeeper has not come back, and the miller
      believes that he is a laundress.
    </text>
    <text style="blurb" size="12pt" italic="true">One evening, for a game master and two to four players.</text>
  </column>
</page>
