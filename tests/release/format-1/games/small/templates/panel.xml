<card fill="accent"/>
